"""Discord and the command line: joins the rules, the pictures and the database."""
