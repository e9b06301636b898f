#include "app/ui/race/racing/news_panel.h"
#include "core/grid/clash.h"
#include "tests/app/ui/race/race_window.h"

#include <QSignalSpy>
#include <QSlider>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// An evening at one table, in the windows of those who are there.
class RaceEveningTest : public QObject {
    Q_OBJECT

    static void finish(const RaceWindow& window)
    {
        fillIn(window.active(), window.sheet().digits(), window.solution());
    }
    static QSlider* headStartOf(const RaceWindow& window, const QString& name)
    {
        for (QSlider* choice : window.view->findChildren<QSlider*>())
            if (choice->isVisible() && choice->accessibleName() == "Head start of " + name)
                return choice;
        return nullptr;
    }
    static void write(Player& player, int squares)
    {
        const Grid solution = solve(player.view().board->givens).first;
        for (const Cell cell : player.view().board->grid.blanks())
            if (squares-- > 0)
                player.write(cell, solution[cell]);
    }

private slots:
    void aFriendlyRaceHasHeadStartsAndWaitsForTheHostsCall()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        seatTogether(ann, ben);
        AWAIT_TEXT(ben, "Ann’s table");
        QVERIFY(ben.text().contains("the others have 60 seconds"));
        ben.click("Change your name");
        QVERIFY(!headStartOf(ben, "Ben"));
        ann.click("Friendly");
        AWAIT_TEXT(ben, "Nothing is rated");
        ann.click("Head start and help for Ben");
        QVERIFY(headStartOf(ann, "Ben"));
        QVERIFY(!ben.has("Head start and help for Ann"));
        ann.click("Ready");
        for (int step = 0; step < 12; ++step)
            QTest::keyClick(headStartOf(ben, "Ben"), Qt::Key_Right);
        AWAIT_TEXT(ann, "Ben, head start 12");
        startSeated(ann, ben);
        QCOMPARE(ben.givens().filled().size(), 52);
        QCOMPARE(ben.solution(), ann.solution());
        writeOneRight(ben);
        AWAIT_TEXT(ann, "Ben · 1/29");
        QVERIFY(!ann.has("Call last minute"));

        finish(ben);
        AWAIT_TEXT(ben, "You are 1st");
        AWAIT_TEXT(ann, "Ben finishes 1st.");
        pass(clock, 2min);
        QVERIFY(ann.isPlaying());
        QVERIFY(!ben.has("Call last minute"));
        ann.click("Call last minute");
        AWAIT_TEXT(ann, "One minute to go!");
        pass(clock, 59s);
        QVERIFY(!ann.text().contains("One minute to go!"));
        pass(clock, 3s);
        AWAIT_TEXT(ann, "head start 12, 29/29 right");
        QVERIFY(!ann.text().contains("Your rating"));
        ann.click("Seed and check");
        AWAIT_TEXT(ann, "Checked");
        const std::vector<PastRace> races = RaceHistory(ben.folder, ben.disk).races();
        QVERIFY(!races.at(0).rated);
        QVERIFY(races.at(0).run->friendly);
        QVERIFY(!personalBest(races, Level::Easy));
    }

    void evenItOutGivesTheWeakerSeatTheHeadStart()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        ann.click("Race bots");
        QVERIFY(ann.text().contains(QRegularExpression(R"(Casual bot, Rating 1200 · about \d+:\d\d)")));
        ann.click("Master");
        ann.click("Friendly");
        QVERIFY(ann.text().contains("Ann (you), head start"));
        QVERIFY(ann.text().contains("Master bot, about"));
    }

    void aLateGuestWatchesAndGetsTheNextSeat()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        const RaceWindow cy(clock, "Cy");
        startAsGuest(zoe, ben);
        pass(clock, 30s);
        cy.join(zoe.address());
        AWAIT_TEXT(cy, "You get the next free seat");
        AWAIT_TEXT(ben, "1 watching");
        QVERIFY(cy.text().contains("0:30"));
        QVERIFY(!findVisible<BoardWidget>(*cy.view));
        write(*zoe.player, 41);
        AWAIT_TEXT(cy, "Zoe finishes 1st. One minute to go!");
        pass(clock, 60s);
        AWAIT_TEXT(cy, "Zoe won");
        QVERIFY(cy.has("Rematch"));
        QVERIFY(!cy.has("Finish solo"));
        QVERIFY(RaceHistory(cy.folder, cy.disk).races().empty());
    }

    void aHostMayStandUpAndLeaveTheTableRunning()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        const QSignalSpy away(ann.view.get(), &RaceView::backRequested);
        seatTogether(ann, ben);
        ann.click("Casual");
        QVERIFY(!ann.view->requestClose());
        ann.click("Keep it running");
        QCOMPARE(away.size(), 1);
        AWAIT_TEXT(ben, "Ann, Watching");
        ben.click("Ready");
        AWAIT(clock, ben.view->isUnderWay());
        pass(clock, 3s);
        AWAIT(clock, ben.isPlaying());
        QVERIFY(ann.view->isInUse());
        QVERIFY(!ann.view->isUnderWay());
        ben.click("Resign");
        ben.click("Yes, resign");
        AWAIT(clock, ann.has("Skip to the result"));
        ann.click("Skip to the result");
        AWAIT_TEXT(ben, "Casual bot won");
        ann.click("Take a seat");
        AWAIT(clock, ann.has("Rematch"));
    }

    void botsDoNotRaceOnAlone()
    {
        ManualClock clock;
        BareHost zoe(clock);
        zoe.table.addBot(BotStrength::Master, "One");
        zoe.table.addBot(BotStrength::Master, "Two");
        pass(clock, 1s);
        zoe.player->standUp();
        pass(clock, 10s);
        QCOMPARE(zoe.table.state().race, 0);
    }

    void aHostWhoClosesAfterAFinishErasesNoWin()
    {
        ManualClock clock;
        RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        startTogether(ann, ben);
        pass(clock, 30s);
        finish(ben);
        AWAIT_TEXT(ann, "Ben finishes");
        QVERIFY(!ann.view->requestClose());
        QVERIFY(ann.view->requestClose());
        ann.view.reset();
        AWAIT_TEXT(ben, "Your rating: 1216");
        QCOMPARE(RaceHistory(ann.folder, ann.disk).rating(), 1184);
    }

    void aChangeOfLevelShowsOnTheResult()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(zoe, ben);
        pass(clock, 5min);
        AWAIT(clock, ben.has("Rematch"));
        QVERIFY(!ben.text().contains("Next race"));
        zoe.table.setLevel(Level::Expert);
        AWAIT_TEXT(ben, "Next race: Expert");
    }

    void aClickMeantForACellPressesNoButton()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        const SoloWatch solo(ben);
        startAsGuest(zoe, ben);
        pass(clock, 30s);
        write(*zoe.player, 41);
        pass(clock, 60s);
        AWAIT(clock, ben.has("Finish solo"));
        ben.click("Finish solo");
        press(*ben.view, Qt::Key_Space);
        QVERIFY(!solo.sheet);
        QVERIFY(ben.has("Rematch"));
        pass(clock, 2s);
        ben.click("Finish solo");
        QVERIFY(solo.sheet);
    }

    void aChangeOfLeaderIsToldButNotEverySecond()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(zoe, ben);
        const auto news = [&] { return findVisible<NewsPanel>(*ben.view)->text(); };
        write(*zoe.player, 3);
        AWAIT(clock, news() == "Zoe takes the lead.");
        for (int square = 0; square < 4; ++square)
            writeOneRight(ben);
        pass(clock, 4s);
        QCOMPARE(news(), "Zoe takes the lead.");
        pass(clock, 6s);
        QCOMPARE(news(), "You take the lead!");
        QVERIFY(ben.board().hasFocus());
    }

    void refusalsInARowBringAReminder()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        const Cell cell = ann.givens().blanks().first();
        for (int refusals = 0; refusals < 3; ++refusals) {
            QVERIFY(!ann.text().contains("If you are stuck"));
            ann.write(cell, (DigitSet::all() - fittingDigits(ann.givens(), cell)).first());
        }
        QVERIFY(ann.text().contains("If you are stuck"));
        writeOneRight(ann);
        QVERIFY(!ann.text().contains("If you are stuck"));
    }

    void nothingCoversTheBoardOrTheStrip_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size :
             {QSize(480, 574), QSize(640, 454), QSize(520, 720), QSize(1000, 680), QSize(1920, 1060)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void nothingCoversTheBoardOrTheStrip()
    {
        QFETCH(QSize, size);
        ManualClock clock;
        BareHost zoe(clock);
        zoe.table.addBot(BotStrength::Beginner, "One");
        zoe.table.addBot(BotStrength::Beginner, "Two");
        const RaceWindow ben(clock, "Ben");
        ben.view->resize(size);
        startAsGuest(zoe, ben);
        const auto overlaps = [&] {
            pass(clock, {});
            QList<QRect> parts;
            for (const QWidget* part : ben.playArea()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
                if (part->isVisible() &&
                    (part->inherits("ninegrid::BoardWidget") || part->inherits("ninegrid::ProgressStrip") ||
                     part->inherits("ninegrid::Notice") || part->inherits("ninegrid::Card")))
                    parts << part->geometry();
            return parts.size() < 3 || std::ranges::any_of(
                                           parts,
                                           [&](const QRect& one) {
                                               return std::ranges::count_if(parts, [&](const QRect& other) {
                                                          return one.intersects(other);
                                                      }) > 1;
                                           });
        };
        const QRect board = ben.board().geometry();
        ben.click("Resign");
        QVERIFY(!overlaps());
        QCOMPARE(ben.board().geometry(), board);
    }

    void aBotRaceSkipsToItsResultAndTheShortcutLeadsOn()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        pass(clock, 17s);
        QVERIFY(!ann.has("Skip to the result"));
        ann.click("Resign");
        ann.click("Yes, resign");
        ann.click("Skip to the result");
        AWAIT_TEXT(ann, "Casual bot won");
        ann.view->raceFriends();
        QVERIFY(ann.has("Host a table"));
    }
};

QTEST_MAIN(RaceEveningTest)
#include "race_evening_test.moc"
