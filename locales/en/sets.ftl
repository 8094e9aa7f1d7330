## gen, coverage and pack

SeveralProblems = a program solves one problem, but these cases are of several
