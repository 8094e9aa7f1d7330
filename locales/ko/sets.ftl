## gen, coverage and pack

