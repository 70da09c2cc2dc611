"""The pages and answers of club nights and leagues."""
