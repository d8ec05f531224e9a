use super::*;
use crate::engine::Direction::{self, Down, Left, Right, Up};

fn future(direction: Direction, chance: u16, blocked_percent: u64) -> Future {
    Future { direction, chance, variance: 0, blocked_percent, lost_moves: 0 }
}

fn reason(code: &str, worse: Direction, better: Direction, blocked: [u64; 2]) -> Reason {
    let [worse, better] = [future(worse, 150, blocked[0]), future(better, 5800, blocked[1])];
    explain(code.parse().unwrap(), "2048".parse().unwrap(), &worse, &better)
}

#[test]
fn each_kind_is_named_where_it_holds_and_not_the_other_way_round() {
    for (code, worse, better, kind, words) in [
        ("0012200413239841", Up, Left, Kind::LeftCorner, "Up takes the 512 out of its corner"),
        ("0921000000000000", Down, Left, Kind::MissedCorner, "Down leaves the 512 out of the corners"),
        ("9870000100000020", Left, Up, Kind::UnlockedRow, "Left leaves the top row unlocked"),
        ("9176000005000000", Up, Left, Kind::TrappedTile, "Up leaves a 2 walled in by tiles of 32 and more"),
        ("9876050000000000", Left, Right, Kind::BrokenChain, "Left leaves the 32 apart from the 64"),
        ("9550000000000001", Up, Left, Kind::MissedMerge, "Up leaves two 32s unmerged"),
        ("9610500000050000", Up, Left, Kind::MissedMerge, "Up leaves the 32s apart; left lines two up"),
        ("2152119395641341", Up, Left, Kind::MissedMerge, "Up leaves the two 512s 3 steps apart"),
        ("9876543210340000", Left, Right, Kind::ForcedMove, "Left lets the next tile force the 512 out of its corner"),
        ("a987787687650342", Left, Down, Kind::RiskedBlock, "Left runs a 90% risk of a block on the next tile"),
    ] {
        let found = reason(code, worse, better, [0, 0]);
        assert!(found.kind == Some(kind) && found.text.starts_with(words), "{code}: {found:?}");
        assert_ne!(reason(code, better, worse, [0, 0]).kind, Some(kind), "{code}");
    }
}

#[test]
fn an_exception_and_a_move_without_a_kind_show_both_futures() {
    assert_eq!(
        reason("0012200413239841", Left, Up, [30, 10]).text.split_once("Up gives up the corner, ").unwrap().1,
        "which is usually wrong, but here it pays: of the games played on from left, 30% are blocked within 40 moves, \
         and from up 10%."
    );
    let text =
        "The difference shows later: games played on from up have a chance of 1.5% of making 2048, and from right 58%.";
    let found = reason("9123000000001000", Up, Right, [12, 10]);
    assert_eq!((found.kind, &*found.text), (None, text));
}

#[test]
fn advice_is_odd_without_a_habit_or_against_the_corner() {
    let oddities =
        |code: &str, worse, better| oddities(code.parse().unwrap(), &future(worse, 0, 0), &future(better, 2000, 0));
    assert_eq!(oddities("0012200413239841", Up, Left), 0);
    assert_eq!(oddities("0012200413239841", Left, Up), 1);
    assert_eq!(oddities("9123000000001000", Up, Right), 1);
    assert_eq!(oddities("9123000000001000", Up, Down), 2);
}

#[test]
fn a_slight_risk_explains_only_a_small_gap() {
    let kind = |chance| {
        let position = "14103a562513b920".parse().unwrap();
        let goal = "4096".parse().unwrap();
        explain(position, goal, &future(Down, 200, 0), &future(Up, chance, 0)).kind
    };
    assert_eq!([kind(1200), kind(3200)], [Some(Kind::RiskedBlock), None]);
}
