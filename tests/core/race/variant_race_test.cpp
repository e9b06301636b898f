#include "core/generate/generator.h"
#include "core/race/ghost.h"
#include "core/race/review.h"
#include "tests/core/race/bot_run.h"
#include "tests/core/race/scripted_table.h"
#include "tests/support/grids.h"
#include "tests/support/variant_puzzles.h"

using namespace ninegrid;
using namespace std::chrono_literals;
using test::addVariantRows;
using test::BotRun;
using test::ScriptedTable;

class VariantRaceTest : public QObject {
    Q_OBJECT

    static MoveRefusal refusalOf(ScriptedTable& table, commands::Write move)
    {
        table.say(0, move, 1s);
        return std::get<MoveRefusal>(table.heard[table.id(0)].back());
    }

private slots:
    void onlyAFriendlyTableHasAVariant()
    {
        ScriptedTable table(2, {.level = Level::Expert, .variant = Variant::X});
        Referee& referee = table.referee;
        const TableState& state = referee.state();
        referee.setVariant(Variant::Killer, {});
        QCOMPARE(state.variant, Variant::Classic);

        referee.setFriendly(true, {});
        referee.setHeadStart(table.id(1), 40, {});
        referee.handle(table.id(0), commands::Ready{}, {});
        referee.setVariant(Variant::Four, {});
        QVERIFY(state.variant == Variant::Four);
        QVERIFY(!table.seat(0).ready);
        QCOMPARE(table.seat(1).headStart, mostHeadStart(Level::Easy, Variant::Four));
        referee.setLevel(Level::Hard, {});
        QCOMPARE(state.level, Level::Easy);

        referee.setFriendly(false, {});
        QCOMPARE(state.variant, Variant::Classic);
    }

    void theVariantStaysWhileARaceIsUnderWay()
    {
        ScriptedTable table(2, {.friendly = true, .variant = Variant::Four});
        table.begin().referee.setVariant(Variant::Six, table.start);
        QCOMPARE(table.referee.state().variant, Variant::Four);
    }

    void countsTheCellsOfItsOwnGrid_data() { addVariantRows(); }
    void countsTheCellsOfItsOwnGrid()
    {
        QFETCH(Variant, variant);
        ScriptedTable table(
            3, {.level = nearestLevel(variant, Level::Medium), .friendly = true, .variant = variant});
        const int most = table.referee.state().mostHeadStart();
        const int blanks = table.givens.blanks().size();
        table.say(1, commands::HeadStart{cellCount}, -5s);
        table.begin();
        QCOMPARE(variantOf(table.view(0).board->givens.layout()), variant);
        QCOMPARE(table.view(1).board->givens.blanks().size(), blanks - most);
        QCOMPARE(table.view(1).table.seats[0].blanks(), blanks);

        // Fewer right squares, but the larger share of its own.
        table.fill(1, (blanks - most + 1) / 2, 5s);
        table.fill(2, blanks / 2 - 1, 5s);
        table.finish(0, 9s);
        QCOMPARE(table.view(1).table.seats[0].filledBlanks(), blanks);
        table.post(table.referee.closeEarly(table.start + 10s));

        const RaceRecord& record = table.record();
        QCOMPARE(table.places(), (std::vector{1, 2, 3}));
        QVERIFY(!findFault(record));
        QVERIFY(table.view(1).gridMatchesSeed());
        QCOMPARE(record.blanksOf(1), blanks - most);
        QCOMPARE(record.solvedBy(2), blanks / 2 - 1);
        QCOMPARE(RaceReview(record).shareAt(0, 9s), 1.0);
        QVERIFY(Ghost::of(record, 0).value().fits(table.givens));
        QVERIFY(!Ghost::of(record, 0).value().fits(record.givensOf(1)));
    }

    void aStandardRecordOfAVariantIsNotBelieved()
    {
        RaceRecord record{
            .givens = raceGrid(Variant::Four, Level::Easy, {}), .racers = {{}, {}}, .variant = Variant::Four};
        Race race(record.rules, std::vector(2, record.givens));
        race.advance(record.rules.longestRace);
        record.result = race.result();
        QCOMPARE(findFault(record), RecordFault::OtherRules);
    }

    void refusesWhatASmallGridDoesNotHave()
    {
        ScriptedTable table(2, {.friendly = true, .variant = Variant::Six});
        table.begin();
        for (const commands::Write move : {commands::Write{Cell(0, 6), Digit(1)},
                                           {Cell(6, 0), {}},
                                           {table.givens.blanks().first(), Digit(7)}})
            QCOMPARE(refusalOf(table, move).reason, MoveRefusal::Reason::Outside);
        QCOMPARE(table.seat(0).filledBlanks(), 0);
    }

    void aBrokenSumIsAClash()
    {
        ScriptedTable table(2, {.level = Level::Medium, .friendly = true, .variant = Variant::Killer});
        table.begin();
        const auto cages = table.givens.layout().cages();
        const CellSet cage =
            std::ranges::find(cages, 2, [](const House& each) { return each.cells().size(); })->cells();
        const Cell last = (cage - CellSet{cage.first()}).first();
        table.say(0, commands::Write{cage.first(), table.solution[cage.first()]}, 1s);
        const DigitSet wrong =
            fittingDigits(table.view(0).board->grid, last) - DigitSet{*table.solution[last]};
        QCOMPARE(refusalOf(table, {last, wrong.first()}).clashes, cage);
    }

    void aPaceOnASmallGridLeavesTheLargeOnesAlone()
    {
        League league;
        for (const char* name : {"a", "b"})
            league.put({.name = name, .paces = {{9, {.races = 1}}}});
        ScriptedTable table(2, {.friendly = true, .variant = Variant::Four, .league = league});
        table.post(table.referee.setEvenedOut(true, {}));
        table.begin().finish(0, 5s);
        table.finish(1, 40s);
        QVERIFY(table.seat(0).headStart == 0);
        QVERIFY(table.seat(1).headStart > 3);
        table.post(table.referee.setVariant(Variant::Killer, table.start + 50s));
        QCOMPARE(table.seat(1).headStart, 0);
    }

    void aPaceOnALargeGridIsTheFirstGuessForASmallOne()
    {
        ScriptedTable table(2, {.friendly = true});
        table.post(table.referee.setEvenedOut(true, {}));
        table.begin().finish(0, 30s);
        table.finish(1, 120s);
        table.post(table.referee.setVariant(Variant::Six, table.start + 130s));
        QVERIFY(table.seat(0).headStart == 0);
        QVERIFY(table.seat(1).headStart > 5);
    }

    void botsFinishInAboutTheirTypicalTime_data() { addVariantRows(); }
    void botsFinishInAboutTheirTypicalTime()
    {
        QFETCH(Variant, variant);
        const Level level = nearestLevel(variant, Level::Medium);
        const Grid givens = BotRun::gridFor(variant, level, 1);
        const RaceTime typical = typicalBotTime(BotStrength::Beginner, level, variant);
        int slips = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const BotRun run({.strength = BotStrength::Beginner}, givens, seed);
            QVERIFY(run.solved);
            QVERIFY(run.time > typical / 2);
            QVERIFY(run.time < typical * 2);
            slips += run.slips;
        }
        QVERIFY(slips > 0 || variant == Variant::Four);
    }
};

QTEST_APPLESS_MAIN(VariantRaceTest)
#include "variant_race_test.moc"
