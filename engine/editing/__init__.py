"""A designer at work: two drafts compared, and what the card editor asks for."""
