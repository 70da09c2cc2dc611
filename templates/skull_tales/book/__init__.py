"""An adventure's booklet and a campaign's book."""
