#include "core/grid/puzzle_text.h"
#include "net/codec/ghost_text.h"
#include "net/codec/record_file.h"
#include "net/protocol/announcement.h"
#include "net/protocol/frames.h"
#include "tests/net/journalled_lan.h"
#include "tests/net/racing.h"
#include "tests/support/corpus.h"
#include "tests/support/grids.h"

#include <QJsonDocument>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

class VariantTableTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& name) { return fileBytes(fixturePath("race/" + name)); }

    static QByteArray dealtFrame(const QByteArray& givens, const QByteArray& grid)
    {
        const QJsonObject board{{"moves", 0}, {"givens", QString(givens)}, {"grid", QString(grid)}};
        const QJsonObject dealt{{"event", "dealt"}, {"race", 1}, {"board", board}};
        return wire::compact({{"type", "update"}, {"obeyed", 0}, {"events", QJsonArray{dealt}}});
    }

private slots:
    void aKilledHostAndGuestReturnToTheirKiller()
    {
        JournalledLan lan({.level = Level::Medium, .friendly = true});
        lan.table->setVariant(Variant::Killer);
        std::unique_ptr<Player> ann = lan.join(0, "Ann");
        const auto ben = lan.join(1, "Ben");
        QVERIFY(ben->view().table.variant == Variant::Killer);
        QVERIFY(ben->setHeadStart(60));
        lan.clock.advance(1s);
        ann->setReady(true);
        ben->setReady(true);
        lan.clock.advance(4s);
        const auto watcher = lan.route(2).join({.seating = Seating::WatchOnly});
        fillSquares(*ann, 20);
        lan.clock.advance(1s);
        QCOMPARE(watcher->view().table.seats[0].blanks(), 81);
        QCOMPARE(ben->view().table.seats[0].filledBlanks(), 20);

        const SeatTicket ticket = ann->ticket().value();
        ann.reset();
        lan.kill();
        QVERIFY(!lan.restart());
        ann = lan.route(0).resume(ticket);
        QCOMPARE(ann->view().table.variant, Variant::Killer);
        lan.clock.advance(2s);
        QCOMPARE(ann->view().board, ticket.board);
        fillSquares(*ben);
        lan.clock.advance(1s);
        fillSquares(*ann);
        lan.clock.advance(2s);
        QVERIFY(watcher->view().record);
        QVERIFY(watcher->view().gridMatchesSeed());
        QCOMPARE(*ann->view().record, *lan.table->lastRecord());
        QVERIFY(!findFault(*ann->view().record));
        QVERIFY(ann->view().record->result.standings[1].won());
    }

    void announcesItsVariant()
    {
        const Announcement table{.name = "Kim", .port = 1, .friendly = true, .variant = Variant::Jigsaw};
        QCOMPARE(std::get<Announcement>(wire::decodeDatagram(wire::encodeDatagram(table)).value()), table);
    }

    void opensTheRecordOfAKiller()
    {
        const QByteArray bytes = fixture("record-2-killer.ninegrid-race");
        const RaceRecord record = *decodeRecord(bytes);
        QCOMPARE(record.variant, Variant::Killer);
        QVERIFY(!findFault(record));
        QCOMPARE(encodeRecord(record), bytes);
    }

    void opensTheTicketOfASmallGrid()
    {
        const QJsonObject json = QJsonDocument::fromJson(fixture("ticket-2.json")).object();
        const SeatTicket ticket = SeatTicket::fromJson(json).value();
        QCOMPARE(variantOf(ticket.board.value().grid.layout()), Variant::Six);
        QCOMPARE(SeatTicket::fromJson(ticket.toJson()), ticket);
    }

    void opensTheJournalOfAVariant()
    {
        QCOMPARE(wire::decodeJournal(fixture("journal-1-4x4.txt"))->setup.variant, Variant::Four);
    }

    void readsEveryFrameOfARecordedRace()
    {
        SeatView view{.self = SeatId{2}};
        for (const QByteArray& line : fixture("exchange-2-4x4.txt").split('\n')) {
            if (!line.contains(" b < "))
                continue;
            const QByteArray frame = line.mid(line.indexOf('{'));
            const HostMessage message = wire::decodeFromHost(frame).value();
            QCOMPARE(wire::encode(message), frame);
            if (const auto* update = std::get_if<wire::Update>(&message))
                for (const Event& event : update->events)
                    view.apply(event);
        }
        QVERIFY(view.record);
        QVERIFY(view.gridMatchesSeed());
        QVERIFY(view.board->grid.blanks().empty());
    }

    void aGhostEndsWithItsOwnGrid_data()
    {
        QTest::addColumn<int>("givens");
        QTest::addColumn<int>("cells");
        QTest::newRow("4x4") << 6 << 16;
        QTest::newRow("6x6") << 12 << 36;
        QTest::newRow("a killer, which passes both") << 0 << 81;
    }
    void aGhostEndsWithItsOwnGrid()
    {
        QFETCH(int, givens);
        QFETCH(int, cells);
        Ghost ghost{.name = "Kim", .givens = givens};
        for (int filled = givens + 1; filled <= cells; ++filled)
            ghost.changes.push_back({.at = filled * 3s, .filled = filled});
        QCOMPARE(*decodeGhost(encodeGhost(ghost)), ghost);
        ghost.changes.pop_back();
        QVERIFY(!decodeGhost(encodeGhost(ghost)));
    }

    void refusesAHostileBoard_data()
    {
        QTest::addColumn<QByteArray>("givens");
        QTest::addColumn<QByteArray>("grid");
        const auto row = [](const char* name, const QByteArray& givens, const QByteArray& start = {}) {
            QTest::newRow(name) << givens << start.leftJustified(16, '.');
        };
        row("no such size", "s5-z0");
        row("cut short", "s4-k3aaab");
        row("cages that overlap", "s4-k3aaab-k3abac-z2");
        row("an impossible sum", "s4-k9aaab-z1");
        row("a cage outside the grid", "s4-k3aaai-z1");
        row("a region of three", "s4-r1aaabac-z1");
        row("a given outside the grid", "s4-g1ii-z1");
        row("a given that breaks a sum", "s4-k3aaab-g4aa-z2", "4");
        row("an entry that breaks a sum", "s4-k3aaab-z1", "13");
        row("a digit that it lacks", "s4-k3aaab-z1", "...5");
        row("the cells of another size", "s4-k3aaab-z1", QByteArray(81, '.'));
        row("endless", "s4" + QByteArray("-g1").repeated(30000) + "-z30000");
    }
    void refusesAHostileBoard()
    {
        QFETCH(QByteArray, givens);
        QFETCH(QByteArray, grid);
        QVERIFY(wire::decodeFromHost(dealtFrame("s4-k3aaab-z1", "12..............")));
        QVERIFY(!wire::decodeFromHost(dealtFrame(givens, grid)));
    }

    void refusesAHostileRecord_data()
    {
        QTest::addColumn<RaceRecord>("record");
        QTest::addColumn<QString>("field");
        FakeLan lan({.friendly = true, .variant = Variant::Four});
        const std::array players{lan.join(0, "Ann"), lan.join(1, "Ben")};
        lan.clock.advance(1s);
        for (const auto& player : players)
            player->setReady(true);
        lan.clock.advance(4s);
        for (const auto& player : players)
            fillSquares(*player);
        lan.clock.advance(1s);

        const auto row = [&](const char* name, const char* field, const auto& spoil) {
            RaceRecord record = *lan.table.lastRecord();
            spoil(record);
            QTest::newRow(name) << record << field;
        };
        row("another variant", "grid", [](RaceRecord& record) { record.variant = Variant::Six; });
        row("called classic", "grid", [](RaceRecord& record) { record.variant = Variant::Classic; });
        row("a level that it lacks", "level", [](RaceRecord& record) { record.level = Level::Hard; });
        row("too many squares", "right", [](RaceRecord& record) { record.result.standings[0].right = 81; });
        row("a move outside", "log",
            [](RaceRecord& record) { record.log[0].action = commands::Write{Cell(80), Digit(1)}; });
        row("a grid that logic cannot solve", "grid", [](RaceRecord& record) {
            record.variant = Variant::Killer;
            record.givens = *readPuzzleText("s9-k3aaab-z1");
        });
    }
    void refusesAHostileRecord()
    {
        QFETCH(RaceRecord, record);
        QFETCH(QString, field);
        const Result<RaceRecord, RecordError> read = decodeRecord(encodeRecord(record));
        QVERIFY(!read);
        QCOMPARE(read.error().detail, field);
    }
};

QTEST_GUILESS_MAIN(VariantTableTest)
#include "variant_table_test.moc"
