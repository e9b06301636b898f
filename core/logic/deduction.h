#pragma once

#include "core/logic/fillings.h"
#include "core/logic/sums.h"
#include "core/logic/technique.h"

#include <array>
#include <optional>
#include <variant>
#include <vector>

namespace ninegrid {

struct Deduction;

/// The pattern behind a deduction. One cell "sees" another when they are peers.
namespace evidence {

/// The house has one blank cell.
struct LastCell {
    House house;
};

/// The digit has one place in the house.
struct HiddenSingle {
    House house;
};

/// The cell has one candidate.
struct NakedSingle {};

/// Within `base` the digit lies where `cover` crosses it, so the rest of `cover` loses it.
struct LockedCandidates {
    Digit digit;
    House base;
    House cover;
};

/// The cells hold no other digits, and there are as many digits as cells.
struct NakedSubset {
    House house;
    CellSet cells;
    DigitSet digits;
};

/// The digits have no other cells in the house, and there are as many cells as digits.
struct HiddenSubset {
    House house;
    CellSet cells;
    DigitSet digits;
};

/// In the base lines the digit lies only in as many cover lines, or in the fins, which share a box.
struct Fish {
    Digit digit;
    std::vector<House> bases;
    std::vector<House> covers;
    CellSet fins;
};

/// In each arm's house the digit lies in `inner` or in `outer`. Both inner parts are in the bridge, which
/// has the digit only once, so one of the outer parts holds it.
struct Turbot {
    struct Arm {
        House house;
        CellSet inner;
        CellSet outer;
    };
    Digit digit;
    std::array<Arm, 2> arms;
    House bridge;
};

/// The pivot holds one of the pincers' links, and each pincer its link or `digit`. In an XYZ-Wing the pivot
/// may hold `digit` too.
struct Wing {
    struct Pincer {
        Cell cell;
        Digit link;
    };
    Digit digit;
    Cell pivot;
    DigitSet pivotDigits;
    std::array<Pincer, 2> pincers;
};

/// Both twins hold `digit` or `link`. The house has `link` only at the ends, and each end sees its twin.
struct WWing {
    Digit digit;
    Digit link;
    std::array<Cell, 2> twins;
    House house;
    std::array<Cell, 2> ends;
};

/// An even number of cells that hold nothing but the pair. Each sees the next, so the ends differ.
struct RemotePair {
    DigitSet pair;
    std::vector<Cell> cells;
};

/// Four blank cells in two rows, columns and boxes. Filled with the pair alone, they could be swapped for a
/// second solution. The floor holds nothing but the pair.
struct Rectangle {
    DigitSet pair;
    CellSet floor;
    CellSet roof;
};

/// The roof is a single cell.
struct UniqueRectangle1 {
    Rectangle rectangle;
};

/// The roof has one digit besides the pair.
struct UniqueRectangle2 {
    Rectangle rectangle;
    Digit extra;
};

/// A cell of the roof holds one of the subset's digits, and so completes it: the subset has one cell too few.
struct UniqueRectangle3 {
    Rectangle rectangle;
    NakedSubset subset;
};

/// In the house, one digit of the pair lies only in the roof.
struct UniqueRectangle4 {
    Rectangle rectangle;
    House house;
    Digit locked;
};

/// The floor is a single cell. In the row and the column of the opposite corner, `locked` lies only in the
/// rectangle.
struct HiddenRectangle {
    Rectangle rectangle;
    Cell opposite;
    Digit locked;
};

/// Without `extra`, every blank cell would have two candidates and every missing digit two places in each
/// house. Such a position never has exactly one solution.
struct BugPlusOne {
    Candidate extra;
    std::vector<Candidate> candidates;
};

/// If `from` is false, `to` is true: they are all that a cell has, or all that the house has of a digit.
struct StrongLink {
    Candidate from;
    Candidate to;
    std::optional<House> house;
};

/// Each link's `to` rules out the next one's `from`, so the first `from` or the last `to` is true.
struct Chain {
    std::vector<StrongLink> links;
};

/// Every link joins a cell of each colour, so the digit is in all the cells of one colour and in none of the
/// other.
struct Colouring {
    Digit digit;
    std::array<CellSet, 2> colours;
    /// Each starts from a cell that the earlier ones have reached.
    std::vector<StrongLink> links;
    /// Two cells of the second colour that see each other, which is then false. Without them, the cells that
    /// see both colours lose the digit.
    std::optional<CellSet> clash;
};

/// A digit in one cell, or in two or three that share a line and a box. It is true if any of them holds it.
struct Group {
    CellSet cells;
    Digit digit;
    bool operator==(const Group&) const = default;
};

/// A StrongLink between groups.
struct GroupLink {
    Group from;
    Group to;
    std::optional<House> house;
};

/// A Chain of groups.
struct GroupedChain {
    std::vector<GroupLink> links;
};

/// Cells of one house with one digit more than there are cells.
struct AlmostLockedSet {
    House house;
    CellSet cells;
    DigitSet digits;
};

/// A digit of `links` can stand in only one of the sets, and a set without it needs all its other digits.
struct AlsXz {
    std::array<AlmostLockedSet, 2> sets;
    DigitSet links;
    std::vector<Candidate> candidates;
};

/// The pincer holds `digit` or `link`, and sees every `link` in the set of three cells. Without `link` the
/// set needs `digit`, so one of the holders has it.
struct WxyzWing {
    Digit digit;
    Digit link;
    Cell pincer;
    AlmostLockedSet set;
    CellSet holders;
};

/// The crossing lies in both the line and the box, and shares no digit with both arms. So no digit can repeat
/// but one that the crossing lacks, once in each arm, and that leaves just enough to fill the cells.
struct SueDeCoq {
    struct Arm {
        House house;
        CellSet cells;
        DigitSet digits;
    };
    CellSet crossing;
    DigitSet digits;
    Arm line;
    Arm box;

    /// The digits that the crossing and this arm take from the rest of the arm's house.
    DigitSet neededIn(const Arm& arm) const { return arm.digits | (digits - line.digits - box.digits); }
};

/// Placing the assumption forces the consequences, in order, and they end in the contradiction.
struct ForcingChain {
    Candidate assumption;
    std::vector<Deduction> consequences;
    Contradiction contradiction;
};

/// The cage has one blank cell, which takes what is left of the sum.
struct CageRemainder {
    House cage;
};

/// No way to make the cage's sum uses the eliminated candidates.
struct CageCombinations {
    House cage;
    OpenSum open;
};

/// Every way to make the cage's sum has the digit, in one of the places.
struct CageDigit {
    House cage;
    OpenSum open;
    Digit digit;
    CellSet places;
};

/// The house has the digit only within the cage, so only the ways that have it there are left.
struct CageOverlap {
    House cage;
    OpenSum open;
    Digit digit;
    House house;
};

/// The innies or outies have a known sum. It places their last digit, or rules out what no way to make it
/// uses.
struct RuleOf45 {
    AreaSum sum;
    OpenSum open;
};

/// As many lines as regions hold the same digits, and so do the cells that each has and the other has not. So
/// what one of those two sets cannot hold, the other loses.
struct Leftovers {
    std::vector<House> lines;
    std::vector<House> regions;
    CellSet lacking;
    CellSet losing;
};

/// No filling of a clue's constraint from these options uses the eliminated candidates, or another digit than
/// the one placed.
struct ClueFillings {
    /// Its place in Layout::constraints().
    std::size_t constraint = 0;
    Options options{};
};

/// Every such filling has the digit in one of the places.
struct ClueDigit {
    ClueFillings fillings;
    Digit digit;
    CellSet places;
};

/// These are the digit's only places in the house, so a cell that sees them all loses it.
struct SeenPlaces {
    House house;
    Digit digit;
    CellSet places;
};

} // namespace evidence

using Evidence =
    std::variant<evidence::LastCell, evidence::HiddenSingle, evidence::NakedSingle,
                 evidence::LockedCandidates, evidence::NakedSubset, evidence::HiddenSubset, evidence::Fish,
                 evidence::Turbot, evidence::Wing, evidence::WWing, evidence::UniqueRectangle1,
                 evidence::UniqueRectangle2, evidence::UniqueRectangle4, evidence::BugPlusOne,
                 evidence::Chain, evidence::AlsXz, evidence::ForcingChain, evidence::RemotePair,
                 evidence::UniqueRectangle3, evidence::HiddenRectangle, evidence::Colouring,
                 evidence::WxyzWing, evidence::SueDeCoq, evidence::GroupedChain, evidence::CageRemainder,
                 evidence::CageCombinations, evidence::CageDigit, evidence::CageOverlap, evidence::RuleOf45,
                 evidence::Leftovers, evidence::ClueFillings, evidence::ClueDigit, evidence::SeenPlaces>;

/// One step of logic. Where placesDigit() holds it has a placement and no eliminations; any other has only
/// eliminations, at least one.
struct Deduction {
    Technique technique = Technique::LastCell;
    std::optional<Candidate> placement;
    std::vector<Candidate> eliminations;
    Evidence evidence;
};

void apply(const Deduction& deduction, Candidates& candidates);

/// The same, with groups of one cell.
evidence::GroupLink asGrouped(const evidence::StrongLink& link);
evidence::GroupedChain asGrouped(const evidence::Chain& chain);

} // namespace ninegrid
