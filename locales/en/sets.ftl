## gen, coverage and pack

SeveralProblems = a program solves one problem, but these cases are of several
LeftOver = cases of an earlier set would be left over: { $files }; use --clean to remove them, or another folder
Exists = { $file } exists; use --force to replace it, or another folder
GenToArchive = gen writes a folder, not an archive; name a folder, and then use `sharktail pack` to zip it
NoSuchSize = no case has that --size: { $cause }
PackageOfSeveral = a judge's package holds one problem, but these cases are of several; pack each on its own
PackToFile = { $file } is a file; name a folder or a .zip
ForeignCase = { $file } would become part of the set, though it is not among these cases; move it to your cases, or remove it
Differs = { $file } exists and differs; use --force to replace it
CleanZip = --clean is for a folder; --force replaces all the cases of a zip
PackageNotAlone = { $file } holds a package, whose groups and files would be lost; give just the folder that has its config, and unpack it first if it is zipped
GroupsOnlyInConfig = this package names its groups only in its config, so they would be lost when its cases change; pack from a folder for each group
InOldGroup = { $file } is in a group that the package no longer has; move it to that group's new folder, or remove it
NoConfig = { $flag } goes into a judge's config, and this layout has none; choose one with --layout
ConfigNotUnderstood = the package's { $name } is not in a form that pack can change; edit it by hand, or remove it to get a new one
and-beyond = { $cases }, and { $count } outside the judge's limits that do not count
mistakes-caught = { $some } of { $all } known mistakes caught
programs-caught = { $some } of { $all } wrong programs caught
properties-covered = { $some } of { $all } properties covered
would-pass = These would pass: { $names }
no-case-has = No case has: { $names }
PackToOtherArchive = pack writes a folder or a .zip, and { $file } is named as another kind of archive
