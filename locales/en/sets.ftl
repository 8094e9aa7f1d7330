## gen, coverage and pack

SeveralProblems = a program solves one problem, but these cases are of several
LeftOver = cases of an earlier set would be left over: { $files }; use --clean to remove them, or another folder
Exists = { $file } exists; use --force to replace it, or another folder
GenToZip = gen writes a folder, not a zip; name a folder, and then use `sharktail pack` to zip it
NoSuchSize = no case has that --size: { $cause }
