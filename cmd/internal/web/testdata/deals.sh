#!/bin/sh
# Prints deals.json: the chances of real deals of each method, with the large tiles that its lesson asks for.
# Run it again when the model of people changes: sh deals.sh >deals.json
for deal in adjust factorise steps \
  "add --large 2" "split --large 1" "divide-larges --large 3" "divide-back --large 4"; do
  # shellcheck disable=SC2086 # a deal is several words
  numbers deal --method $deal --count 150 --seed 1 --format json --columns method,chance
done | jq --slurp --compact-output 'flatten | group_by(.method) | map({(.[0].method): map(.chance)}) | add'
