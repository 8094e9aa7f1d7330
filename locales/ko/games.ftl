## The games' own words. pacman is shark under other names.

shark = { $problem ->
    [pacman] 팩맨
   *[shark] 상어
}
ko-shark-subject = { $problem ->
    [pacman] 팩맨이
   *[shark] 상어가
}
ko-shark-topic = { $problem ->
    [pacman] 팩맨은
   *[shark] 상어는
}
fish = { $problem ->
    [pacman] 몬스터
   *[shark] 물고기
}
fishes = { $problem ->
    [pacman] 몬스터
   *[shark] 물고기
}
smell = { $problem ->
    [pacman] 시체
   *[shark] 냄새
}

up = 상
down = 하
left = 좌
right = 우

sides = { $count ->
   *[other] { $list }번째 변
}
some-sides = 일부 변
some-order = 방향 배열
and = { $first }, { $second }

problem-name = { $problem ->
    [pacman] 팩맨
    [tail] 꼬리잡기놀이
   *[shark] 상어
}

