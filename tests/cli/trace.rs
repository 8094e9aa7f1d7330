use crate::sandbox::*;

#[test]
fn a_shark_round_shows_its_three_phases() {
    let sandbox = Sandbox::with(&[("1.in", &format!("{TAIL}1 2\n1 1 5\n1 4\n"))]);
    let text = sandbox.expect(0, "trace 1.in --case 2 --rounds 1").stdout;
    let captions = [
        "start (fish: 1)",
        "the fish move (fish: 1)",
        "the shark goes left, left, left and eats 1 (fish: 0)",
        "This path counts 1, and so does another (left, left, down). Ties go by the order up, left, down, right.",
        "before they moved: +1 (fish: 1)",
    ];
    assert!(captions.iter().all(|caption| text.contains(caption)), "{text}");
    assert!(text.contains("(2) ~2") && !text.contains("Round 2"), "{text}");
}

#[test]
fn a_tail_round_shows_ranks_and_the_ball() {
    let text =
        Sandbox::with(&[("1.in", "3 1 2\n1 2 3\n4 0 4\n4 4 4\n")]).expect(0, "trace 1.in").stdout;
    assert!(text.contains("right along row 1 and hits team A at rank 2: +4 (score: 4)"), "{text}");
    assert!(text.contains("[A2] A3") && text.contains("team A turns round"), "{text}");
    assert!(!text.contains('\x1b'));
}

#[test]
fn a_mistake_is_shown_from_the_round_where_the_games_part() {
    let sandbox = Sandbox::with(&[("1.in", TAIL)]);
    // The throw of round 17 misses, but leaving it out is already a difference.
    let text = sandbox.expect(0, "trace 1.in --mistake one-lap-only").stdout;
    assert!(
        text.contains("the games first differ in round 17") && !text.contains("Round 16"),
        "{text}"
    );
    assert!(text.contains("one-lap-only: no ball is thrown"), "{text}");
    assert!(
        sandbox.expect(0, "trace 1.in --mistake full-team-stands").stdout.contains("just the same")
    );
}

#[test]
fn games_that_differ_only_within_a_round_are_told_apart() {
    let sandbox = Sandbox::with(&[("1.in", "1 1\n4 4 5\n1 1\n")]);
    let text = sandbox.expect(0, "trace 1.in --mistake copies-before-shark").stdout;
    assert!(text.contains("would be 2; the games first differ in round 1"), "{text}");
    // It opens on the fish's move, which both games share.
    assert!(
        !text.contains("right rules: start") && text.contains("right rules: the fish move"),
        "{text}"
    );
}

#[test]
fn what_is_not_there_is_named() {
    let sandbox = Sandbox::with(&[("1.in", TAIL), ("bad.in", INVALID)]);
    sandbox.expect(2, "trace 1.in --case 2").says("the file has 1 case");
    sandbox.expect(2, "trace 1.in --rounds 31-").says("the game has 30 rounds");
    sandbox.expect(2, "trace 1.in --mistake ball-reversed").says("ball-reversed:34");
    sandbox.expect(2, "trace 1.in --html 1.in").says("is an input");
    sandbox.expect(1, "trace bad.in").says("the direction is 9");
}
