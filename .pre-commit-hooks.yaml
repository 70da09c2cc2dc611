- id: tablesetter-validate
  name: Check Tablesetter files
  description: Checks the maps, cards and adventures of a commit, and skips files that are not ours.
  entry: tablesetter validate --pre-commit
  language: python
  require_serial: true
  files: (?i)\.(ya?ml|jsonl?|txt|csv|tsv|xlsx?|ods)$
