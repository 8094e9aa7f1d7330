## gen, coverage and pack

SeveralProblems = 프로그램은 한 문제만 푸는데, 이 케이스들에는 여러 문제가 섞여 있습니다
LeftOver = 이전 세트의 케이스가 남게 됩니다: { $files }. --clean으로 지우거나 다른 폴더를 쓰세요
Exists = { $file } 파일이 이미 있습니다. --force로 덮어쓰거나 다른 폴더를 쓰세요
GenToArchive = gen은 압축 파일이 아니라 폴더에 씁니다. 폴더를 지정한 뒤 `sharktail pack`으로 압축하세요
NoSuchSize = 그 --size에 맞는 케이스가 없습니다: { $cause }
PackageOfSeveral = 채점기 패키지에는 한 문제만 들어가는데, 이 케이스들에는 여러 문제가 섞여 있습니다. 문제마다 따로 묶으세요
PackToFile = { $file }: 파일입니다. 폴더나 .zip을 지정하세요
ForeignCase = { $file } 파일은 이 케이스들에 없는데도 세트에 들어가게 됩니다. 케이스 폴더로 옮기거나 지우세요
Differs = { $file } 파일이 이미 있고 내용이 다릅니다. --force로 덮어쓰세요
CleanZip = --clean은 폴더에만 씁니다. zip의 케이스는 --force로 모두 바꿉니다
PackageNotAlone = { $file } 안에 패키지가 있어서 그 그룹과 파일을 잃게 됩니다. 설정 파일이 든 폴더 하나만 지정하세요. 압축되어 있으면 먼저 푸세요
GroupsOnlyInConfig = 이 패키지는 그룹이 설정 파일에만 적혀 있어서 케이스가 바뀌면 그룹을 잃습니다. 그룹마다 폴더를 만들어서 묶으세요
InOldGroup = { $file } 파일은 패키지에서 없어진 그룹에 있습니다. 그 그룹의 새 폴더로 옮기거나 지우세요
NoConfig = { $flag } 값은 채점기 설정 파일에 들어가는데 이 형식에는 설정 파일이 없습니다. --layout으로 채점기를 고르세요
ConfigNotUnderstood = 패키지의 { $name } 파일은 pack이 고칠 수 있는 형태가 아닙니다. 지우면 새로 만듭니다
and-beyond = { $cases } (채점기의 제한을 벗어난 { $count }개는 세지 않음)
mistakes-caught = 알려진 실수 { $all }개 중 { $some }개를 잡습니다
programs-caught = 틀린 프로그램 { $all }개 중 { $some }개를 잡습니다
properties-covered = 성질 { $all }개 중 { $some }개를 다룹니다
would-pass = 잡지 못하는 것: { $names }
no-case-has = 어느 케이스에도 없는 것: { $names }
PackToOtherArchive = pack은 폴더나 .zip에만 씁니다. { $file } 이름은 다른 종류의 압축 파일입니다
