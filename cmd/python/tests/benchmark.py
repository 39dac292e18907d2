"""Prints how many rewards a second the installed package gives."""

import time

import countdown_numbers as cn

COUNT = 40_000
OUTPUT = "Let me try 44 − 19 = 25, which is too low.\n" * 47 + "<answer>44 + 19 + 35</answer>"

cn.reward([44, 19, 35], 98, OUTPUT)
start = time.perf_counter()
for _ in range(COUNT):
    cn.reward([44, 19, 35], 98, OUTPUT)
middle = time.perf_counter()
cn.rewards([[44, 19, 35]] * COUNT, [98] * COUNT, [OUTPUT] * COUNT)
end = time.perf_counter()
print(f"{COUNT / (middle - start):.0f} one by one, and {COUNT / (end - middle):.0f} in a batch, of {len(OUTPUT)} bytes")
