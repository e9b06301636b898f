#include "core/logic/grade.h"
#include "core/review/solve_review.h"
#include "core/review/techniques_met.h"
#include "tests/support/audit.h"
#include "tests/support/grids.h"
#include "tests/support/sample_puzzle.h"
#include "tests/support/sample_record.h"
#include "tests/support/scripted_solve.h"

#include <QTest>

#include <set>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// Scripted solves with planted stalls, mistakes and hints.
class SolveReviewTest : public QObject {
    Q_OBJECT

    static std::chrono::milliseconds timeOf(const SolveReview& review, std::size_t frame)
    {
        return review.replay.frames().at(frame).at;
    }

    /// Ten singles, and then it needs a chain.
    static Puzzle chainPuzzle()
    {
        return *Puzzle::from(
            gridOf(".6.4...1....9....2....82..7.79..8..5.8...12..6...4...92..5.......4....3...7.1...."));
    }

private slots:
    void findsWhatWasPlanted_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("seed");
        for (const Level level : servedLevels)
            for (int seed = 1; seed <= 3; ++seed)
                QTest::addRow("%s %d", std::string(levelId(level)).c_str(), seed) << level << seed;
    }

    void findsWhatWasPlanted()
    {
        QFETCH(Level, level);
        QFETCH(int, seed);
        ScriptedSolve solve(samplePuzzle(level, static_cast<std::uint64_t>(seed)));
        Rng rng(static_cast<std::uint64_t>(seed));
        std::map<std::chrono::milliseconds, std::chrono::milliseconds, std::greater<>> beginnings;
        for (const auto pause : {40s, 20s, 90s, 60s}) {
            solve.advance(1 + rng.below(7));
            beginnings[pause + 3s] = solve.clock();
            solve.wait(pause);
        }
        solve.advance(2);
        const Candidate wrong = solve.err();
        const auto erredAt = solve.clock();
        solve.wait(7s);
        solve.game.undo(solve.now);
        solve.advance();

        const SolveReview review = SolveReview::of(solve.timed());
        QCOMPARE(review.stalls.size(), 3U);
        auto planted = beginnings.begin();
        for (const Stall& stall : review.stalls) {
            QVERIFY(stall.length == planted->first);
            QVERIFY(timeOf(review, stall.frame) == planted->second);
            const Candidate seen = std::get<Proof>(stall.wayOn).conclusion();
            QVERIFY(stall.position.contains(seen));
            QVERIFY(solve.game.puzzle().solution()[seen.cell] == seen.digit);
            ++planted;
        }
        QCOMPARE(review.mistakes.size(), 1U);
        QVERIFY(review.mistakes[0].entry == wrong);
        QVERIFY(timeOf(review, review.mistakes[0].frame) == erredAt);
        QVERIFY(review.mistakes[0].stood == 7s);
        QVERIFY(!review.mistakes[0].standsAtEnd);
        QVERIFY(review.advice.value().reason == Advice::Reason::Erred);
    }

    void blamesTheTechniqueOfTheStall()
    {
        ScriptedSolve solve(samplePuzzle(Level::Hard));
        solve.advanceUntil(Technique::Pointing);
        const Technique needed = solve.nextProof().hardest();
        solve.wait(2min);
        solve.advance();
        QVERIFY((SolveReview::of(solve.timed()).advice == Advice{Advice::Reason::Stalled, needed, 123s}));
    }

    void namesWhatNeededHelpBeforeWhatWasSlow()
    {
        const Timeline::Event help = Timeline::Event::Hint;
        ScriptedSolve solve(samplePuzzle(Level::Expert));
        solve.game.countHelp(help, solve.now);
        solve.advance(2);
        solve.wait(5min);
        solve.advanceUntil(Technique::XWing);
        const Technique needed = solve.nextProof().hardest();
        solve.game.countHelp(help, solve.now);
        solve.advance();

        const SolveReview review = SolveReview::of(solve.timed());
        QVERIFY(review.aided);
        QCOMPARE(review.helps.size(), 2U);
        QVERIFY(std::get<Proof>(review.helps[1].wayOn).hardest() == needed);
        QVERIFY(review.stalls.at(0).length > 5min);
        QVERIFY((review.advice == Advice{Advice::Reason::Hinted, needed}));
    }

    void eachKindOfHelpIsJudgedByWhatItGave_data()
    {
        using Reason = Advice::Reason;
        QTest::addColumn<Timeline::Event>("help");
        QTest::addColumn<std::optional<Advice>>("advice");
        QTest::newRow("hint") << Timeline::Event::Hint
                              << std::optional(Advice{Reason::Hinted, Technique::HiddenSingle});
        QTest::newRow("solution")
            << Timeline::Event::Solution
            << std::optional(Advice{Reason::GaveUp, grade(chainPuzzle().givens()).worthKnowing().back()});
        QTest::newRow("list of steps") << Timeline::Event::Steps << std::optional<Advice>();
        QTest::newRow("right digit confirmed") << Timeline::Event::Confirm << std::optional<Advice>();
    }

    void eachKindOfHelpIsJudgedByWhatItGave()
    {
        QFETCH(const Timeline::Event, help);
        QFETCH(const std::optional<Advice>, advice);
        ScriptedSolve solve(chainPuzzle());
        solve.advance(1);
        solve.game.countHelp(help, solve.now);
        solve.wait(5min);
        solve.advance();
        const SolveReview review = SolveReview::of(solve.timed());
        QCOMPARE(review.helps.size(), 1U);
        QVERIFY(review.advice == advice);
        QCOMPARE(review.solutionSeen, help == Timeline::Event::Solution);
        QVERIFY2(review.stalls.empty(), "Reading the help is no stall.");
    }

    void aStallEndsWhereHelpIsTaken()
    {
        ScriptedSolve solve(samplePuzzle());
        solve.advance(2);
        solve.wait(40s);
        solve.game.countHelp(Timeline::Event::Hint, solve.now);
        solve.wait(2min);
        solve.advance();
        QVERIFY(SolveReview::of(solve.timed()).stalls.at(0).length == 40s);
    }

    void aRevealIsJudgedByItsOwnCell_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<bool>("single");
        QTest::addColumn<bool>("overwrites");
        QTest::newRow("a single") << Cell(2, 3).index() << true << false;
        QTest::newRow("over a wrong digit") << Cell(2, 3).index() << true << true;
        QTest::newRow("behind a chain") << Cell(8, 0).index() << false << false;
    }

    void aRevealIsJudgedByItsOwnCell()
    {
        QFETCH(const int, index);
        QFETCH(const bool, single);
        QFETCH(const bool, overwrites);
        ScriptedSolve solve(chainPuzzle());
        const Candidate answer{Cell(index), *solve.game.puzzle().solution()[Cell(index)]};
        if (overwrites)
            solve.write({answer.cell, Digit(6)});
        solve.game.countHelp(Timeline::Event::Reveal, solve.now);
        solve.write(answer);
        const SolveReview review = SolveReview::of(solve.timed());
        const AnyHint& shown = review.helps.at(0).wayOn;
        QVERIFY((single ? std::get<Proof>(shown).conclusion() : std::get<Reveal>(shown).answer) == answer);
        QVERIFY(levelOf(review.advice.value().technique) == (single ? Level::Easy : Level::Expert));
    }

    void aFlawlessSolveWithinParIsToldToPractiseNothing()
    {
        ScriptedSolve solve(samplePuzzle());
        solve.advance();
        QVERIFY(!SolveReview::of(solve.timed()).advice);
    }

    void idlingBeforeTheFirstMoveIsNoStall()
    {
        ScriptedSolve solve(samplePuzzle());
        solve.wait(10min);
        solve.advance();
        const SolveReview review = SolveReview::of(solve.timed());
        QVERIFY(review.stalls.empty());
        QVERIFY(!review.aided);
    }

    void aCopiedSolutionMeetsNoTechnique()
    {
        ScriptedSolve solve(samplePuzzle(Level::Hard));
        solve.game.countHelp(Timeline::Event::Solution, solve.now);
        solve.advance();
        QVERIFY(techniquesMet(Replay(solve.timed())) == TechniquesMet());
        QVERIFY(SolveReview::of(solve.timed()).aided);
    }

    void aMistakeIsToldWhy()
    {
        std::set<std::size_t> kinds;
        for (const Level level : {Level::Easy, Level::Expert}) {
            ScriptedSolve solve(samplePuzzle(level));
            const Puzzle puzzle = solve.game.puzzle();
            for (const Cell cell : puzzle.givens().blanks())
                if (solve.game.tally({}).mistakes < 90)
                    for (const Digit digit : DigitSet::all() - DigitSet{*puzzle.solution()[cell]})
                        solve.write({cell, digit});
            const SolveReview review = SolveReview::of(solve.timed());
            for (const Mistake& mistake : review.mistakes) {
                kinds.insert(mistake.why.index());
                Candidates position = mistake.positionBefore(review.replay);
                QCOMPARE(std::holds_alternative<Repeated>(mistake.why), !position.contains(mistake.entry));
                if (const auto* step = std::get_if<Deduction>(&mistake.why)) {
                    QVERIFY(agreesWith(*step, puzzle.solution()));
                    apply(*step, position);
                    QVERIFY(!position.contains(mistake.entry));
                } else {
                    QVERIFY(level == Level::Expert || std::holds_alternative<Repeated>(mistake.why));
                }
            }
        }
        QVERIFY(kinds.size() >= 2);
    }

    void blamesNoTechniqueForAStallOnAWrongDigit()
    {
        ScriptedSolve solve(samplePuzzle());
        const Technique open = solve.nextProof().hardest();
        const Candidate wrong = solve.err();
        solve.advance(1);
        solve.wait(2min);
        solve.advance();
        const SolveReview review = SolveReview::of(solve.timed());
        QVERIFY(std::get<TakeBack>(review.stalls.at(0).wayOn).entry == wrong);
        QVERIFY(review.mistakes.at(0).stood > 2min);
        QVERIFY((review.advice == Advice{Advice::Reason::Erred, open, review.mistakes[0].stood}));
    }

    void slowPlayNotesPausesAndSlipsAreNoFault()
    {
        ScriptedSolve solve(samplePuzzle());
        for (int note = 0; note < 100; ++note) {
            solve.wait(2s);
            solve.game.play(moves::ToggleNote{CellSet::all(), Digit(1)}, solve.now);
        }
        solve.game.pause(solve.now);
        solve.wait(1h);
        solve.game.resume(solve.now);
        solve.err();
        solve.wait(1s);
        solve.game.undo(solve.now);
        while (!solve.isSolved()) {
            solve.wait(30s);
            solve.advance(1);
        }
        const SolveReview review = SolveReview::of(solve.timed());
        QVERIFY(review.stalls.empty());
        QVERIFY(review.advice.value().reason == Advice::Reason::Hardest);
    }

    void aMistakeThatRedoBringsBackIsTheSameMistake()
    {
        ScriptedSolve solve(samplePuzzle());
        solve.err();
        solve.wait(4s);
        solve.game.undo(solve.now);
        solve.wait(100s);
        solve.game.redo(solve.now);
        solve.wait(5s);
        const std::vector<Mistake> mistakes = SolveReview::of(solve.timed()).mistakes;
        QCOMPARE(std::ssize(mistakes), solve.game.tally(solve.now).mistakes);
        QVERIFY(mistakes.at(0).stood == 9s);
        QVERIFY(mistakes[0].standsAtEnd);
    }

    void tellsHelpAndGuessesFromUnaidedSteps_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {"unaided", "hint", "guess"})
            QTest::newRow(how) << how;
    }

    void tellsHelpAndGuessesFromUnaidedSteps()
    {
        QFETCH(QString, how);
        ScriptedSolve solve(samplePuzzle(Level::Hard));
        solve.advanceUntil(Technique::Pointing);
        const Technique needed = solve.nextProof().hardest();
        if (how == "hint")
            solve.game.countHelp(Timeline::Event::Hint, solve.now);
        if (how == "guess") {
            solve.err();
            solve.game.undo(solve.now);
        }
        solve.advance(1);
        const TechniquesMet met = techniquesMet(Replay(solve.timed()));
        QCOMPARE(std::ranges::count(met.unaided, needed), how == "unaided" ? 1 : 0);
        QVERIFY(met.helped == (how == "hint" ? std::vector{needed} : std::vector<Technique>()));
        QCOMPARE(SolveReview::of(solve.timed()).advice == (Advice{Advice::Reason::Hinted, needed}),
                 how == "hint");
    }

    void claimsNothingOfMovesThatWereNotTimed()
    {
        ScriptedSolve solve(samplePuzzle());
        solve.err();
        solve.advance(5);
        solve.game.undo();
        solve.game = SoloGame(solve.game.puzzle(), {}, solve.game.history(), {.time = 10min}, {});
        solve.game.resume(solve.now);
        solve.game.redo(solve.now);
        solve.advance();
        QVERIFY(solve.game.timeline().leadsTo(solve.game.history()));
        const SolveReview review = SolveReview::of(solve.timed());
        QVERIFY(review.replay.start() == 10min);
        QVERIFY(review.replay.isSolved());
        QVERIFY(!review.replay.ghost());
        QVERIFY(review.stalls.empty());
        QVERIFY(review.mistakes.empty());
    }

    void aGhostMovesASquareAtATimeAndFinishesOnlyOnce()
    {
        ScriptedSolve solve(samplePuzzle());
        solve.advance(30);
        solve.game.play(moves::Restart{}, solve.now);
        solve.game.undo(solve.now);
        solve.game.play(moves::Restart{}, solve.now);
        while (!solve.game.sheet().digits().blanks().empty())
            solve.err();
        solve.advance();
        const Ghost ghost = Replay(solve.timed()).ghost().value();
        QVERIFY(std::ssize(ghost.changes) <= Ghost::mostChanges);
        QVERIFY(ghost.finishedAt() == solve.clock());
        QCOMPARE(std::ranges::count(ghost.changes, cellCount, &Ghost::Change::filled), 1);
        int filled = ghost.givens;
        for (const Ghost::Change& change : ghost.changes)
            QCOMPARE(std::abs(change.filled - std::exchange(filled, change.filled)), 1);
    }

    void reviewsASeatOfARace()
    {
        const RaceRecord record = sampleRecord();
        QVERIFY(Replay(TimedSolve::of(record, 0).value()).ghost()->changes == Ghost::of(record, 0)->changes);
        const SolveReview ben = SolveReview::of(TimedSolve::of(record, 1).value());
        QVERIFY(!ben.replay.isSolved());
        QVERIFY(ben.mistakes.at(0).stood == 4s);
        QVERIFY(ben.stalls.at(0).length == record.result.length - 12s);
        QVERIFY(Replay(TimedSolve::of(record, 3).value()).end() == 20s);
    }
};

QTEST_APPLESS_MAIN(SolveReviewTest)
#include "solve_review_test.moc"
