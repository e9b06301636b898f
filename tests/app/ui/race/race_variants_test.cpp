#include "app/formats/read/links.h"
#include "app/ui/hints/hint_panel.h"
#include "net/codec/record_file.h"
#include "tests/app/ui/race/race_window.h"
#include "tests/support/corpus.h"

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// Variants at a Friendly table, from the lobby to the review.
class RaceVariantsTest : public QObject {
    Q_OBJECT

    static void startAgainstABotAt(const RaceWindow& window, const QString& variant)
    {
        for (const QString& label : QStringList{"Race bots", "Friendly", variant, "Ready"})
            window.click(label);
        AWAIT(window.clock, window.view->isUnderWay());
        pass(window.clock, 3s);
        QVERIFY(window.isPlaying());
    }

private slots:
    void theHostChoosesAndEveryoneSees()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        seatTogether(ann, ben);
        QVERIFY(!ann.has("Killer"));
        ann.click("Expert");
        ann.click("Friendly");
        AWAIT_TEXT(ben, "Expert · Friendly");
        ben.click("Ready");
        AWAIT_TEXT(ann, "Everyone else is ready");

        ann.click("Killer");
        AWAIT_TEXT(ben, "Killer · Hard · Friendly");
        QVERIFY(ben.text().contains("add up to its sum"));
        QVERIFY(ben.has("Ready"));
        QVERIFY(!ben.has("Killer"));
        QVERIFY(ben.view->title().contains("Killer"));
        QVERIFY(findButton(*ann.view, "Hard")->isChecked());
        QVERIFY(!ann.has("Expert"));
        ann.click("Standard");
        AWAIT(clock, !ben.text().contains("Killer"));
        QVERIFY(!ann.has("Killer"));
        QVERIFY(ann.has("Expert"));
    }

    void aResultLeadsToTheReviewOfOnesOwnSeat()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        std::optional<TimedSolve> solve;
        connect(ann.view.get(), &RaceView::reviewRequested, this,
                [&](const TimedSolve& asked) { solve = asked; });
        startAgainstABotAt(ann, "4×4");
        const Grid givens = ann.givens();
        const int blanks = givens.blanks().size();
        QVERIFY(ann.text().contains(QString("Ann (you) · 0/%1").arg(blanks)));
        pass(clock, 2s);
        fillIn(ann.active(), givens, ann.solution());
        ann.click("Skip to the result");
        AWAIT_TEXT(ann, QString("%1/%1 right").arg(blanks));

        ann.click("Review");
        QCOMPARE(solve.value().puzzle.givens(), givens);
        QCOMPARE(solve->length, 2s);
        const Challenge challenge{givens, Level::Easy, Replay(*solve).ghost().value()};
        QVERIFY(ghostInLink(challenge.link(), givens).value());

        const std::vector<PastRace> races = RaceHistory(ann.folder, ann.disk).races();
        QVERIFY(races.at(0).variant == Variant::Four);
        QVERIFY(!personalBest(races, Level::Easy));
        ann.view->showHistory();
        QVERIFY(findButton(*ann.view, "Against Casual bot")->accessibleDescription().contains("4×4"));
    }

    void aKillerAgainstABotHasHintsAndOutlastsTheWindow()
    {
        ManualClock clock;
        const QTemporaryDir folder;
        std::optional<RaceWindow> ann(std::in_place, clock, "Ann", folder.path());
        startAgainstABotAt(*ann, "Killer");
        press(ann->active(), Qt::Key_H);
        AWAIT(clock, findVisible<HintPanel>(*ann->view));
        const Cell cell = ann->givens().blanks().first();
        ann->write(cell, *ann->solution()[cell], Qt::ShiftModifier);
        const Sheet sheet = ann->sheet();
        QVERIFY(!sheet.notes(cell).empty());
        QVERIFY(!sheet.digits().layout().cages().empty());

        ann.emplace(clock, "Ann", folder.path());
        ann->view->resumeSeat();
        AWAIT(clock, ann->isPlaying());
        QVERIFY(ann->sheet() == sheet);
    }

    void aKillersGhostTravelsInItsLink()
    {
        const RaceRecord record = *readRecordFile(fixturePath("race/record-2-killer.ninegrid-race"));
        for (const int racer : record.result.order()) {
            const Challenge challenge = Challenge::of(record, racer).value();
            QCOMPARE(*ghostInLink(challenge.link(), challenge.givens).value(), challenge.ghost);
            QVERIFY(!ghostInLink(challenge.link(), Grid(plainLayoutOf(Variant::Six))).value());
        }
    }

    void aGuestFinishesItsJigsawSolo()
    {
        ManualClock clock;
        BareHost zoe(clock, onLoopback(), {.friendly = true, .variant = Variant::Jigsaw});
        const RaceWindow ben(clock, "Ben");
        const SoloWatch solo(ben);
        startAsGuest(zoe, ben);
        writeOneRight(ben);
        const Sheet sheet = ben.sheet();
        zoe.table.close();
        AWAIT(clock, ben.has("Finish solo"));
        pass(clock, 2s);
        ben.click("Finish solo");
        QVERIFY(solo.sheet == sheet);
        QVERIFY(sheet.digits().layout().hasRegions());
    }
};

QTEST_MAIN(RaceVariantsTest)
#include "race_variants_test.moc"
