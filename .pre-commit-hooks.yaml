- id: tablesetter-validate
  name: Check Tablesetter files
  description: Checks a repository's maps, cards and adventures, and skips files that are not ours.
  entry: tablesetter validate
  # A folder, not the changed files: a file that is named must be ours, and most are not.
  args: ["."]
  pass_filenames: false
  language: python
  files: (?i)\.(ya?ml|jsonl?|txt|csv|tsv|xlsx)$
