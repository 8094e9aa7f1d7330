## The games' own words. pacman is shark under other names.

shark = { $problem ->
    [pacman] pacman
   *[shark] the shark
}
fish = { $problem ->
    [pacman] monster
   *[shark] fish
}
fishes = { $problem ->
    [pacman] monsters
   *[shark] fish
}
smell = { $problem ->
    [pacman] corpse
   *[shark] smell
}

up = up
down = down
left = left
right = right

sides = { $count ->
    [one] side { $list }
   *[other] sides { $list }
}
some-sides = some sides
some-order = of your direction array
and = { $first } and { $second }

problem-name = { $problem }

