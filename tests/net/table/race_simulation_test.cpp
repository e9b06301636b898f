#include "core/grid/clash.h"
#include "net/codec/race_json.h"
#include "tests/net/journalled_lan.h"
#include "tests/net/racing.h"
#include "tests/support/grids.h"

#include <span>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;
using std::chrono::milliseconds;

namespace {

// The sanitizers slow a race several times over, and a tenth of the races reaches the same code.
#ifdef __SANITIZE_ADDRESS__
constexpr int simulatedRaces = 100;
#else
constexpr int simulatedRaces = 1000;
#endif

template <typename Set>
auto anyOf(Set set, Rng& rng)
{
    return *std::next(set.begin(), rng.below(set.size()));
}

struct Mishaps {
    int cuts = 0;
    int kills = 0;
    int awayAtTheEnd = 0;
    int hostKills = 0;
};

/// A guest on a bad network who plays quickly and errs now and then, and whose app is sometimes killed.
class UnluckyGuest {
public:
    UnluckyGuest(JournalledLan& lan, int index, std::uint64_t seed, Mishaps& mishaps)
        : m_lan(lan),
          m_route(lan.route(index)),
          m_rng(seed),
          m_mishaps(mishaps),
          m_player(lan.join(index, "Guest")),
          m_seat(m_player->view().self),
          m_alarm(lan.clock.makeAlarm([this] { step(); }))
    {
        m_route.weather = {.mostDelayMs = m_rng.below(400), .splits = true, .rng = Rng(m_rng.next())};
        m_alarm->set(0ms);
    }

    std::shared_ptr<const RaceRecord> record() const { return m_player ? m_player->view().record : nullptr; }
    SeatId seat() const { return m_seat; }
    const std::vector<commands::Write>& played() const { return m_played; }
    /// How many of its moves the host had confirmed while the race was on.
    std::size_t confirmed() const { return m_confirmed; }

private:
    void step()
    {
        const milliseconds now = m_lan.clock.now();
        if (now >= m_mendAt)
            m_route.mend();
        if (!m_player)
            m_player = m_route.resume(m_ticket);
        if (record())
            return;
        m_alarm->set(now + milliseconds(20 + m_rng.below(130)));
        m_player->setReady(true);
        if (m_player->view().racing())
            play();

        const int luck = m_rng.below(150);
        if (luck == 0)
            kill();
        if (m_player && m_player->linkState() == LinkState::Connected && now >= m_mendAt)
            suffer(luck);
    }

    void play()
    {
        const RaceBoard& board = *m_player->view().board;
        if (m_played.empty())
            m_solution = solve(board.givens).first;
        const CellSet wrong = board.grid.differingFrom(m_solution);
        commands::Write move{.cell = wrong.empty() ? anyOf(board.grid.blanks(), m_rng) : wrong.first()};
        if (wrong.empty())
            move.digit = m_rng.below(8) == 0 ? anyOf(fittingDigits(board.grid, move.cell), m_rng)
                                             : m_solution[move.cell];
        if (m_player->write(move.cell, move.digit))
            m_played.push_back(move);

        const auto isMove = [](const QueuedCommand& queued) {
            return std::holds_alternative<commands::Write>(queued.command);
        };
        m_confirmed = m_played.size() - std::ranges::count_if(m_player->ticket()->outbox.commands, isMove);
    }

    void kill()
    {
        m_ticket = m_player->ticket().value();
        m_player.reset();
        m_alarm->set(m_lan.clock.now() + 1s);
        ++m_mishaps.kills;
    }

    void suffer(int luck)
    {
        if (luck == 1) {
            m_route.cut();
            m_mendAt = m_lan.clock.now() + milliseconds(m_rng.below(8000));
        } else if (luck == 2) {
            m_route.down->cut = true;
        } else if (luck == 3) {
            m_route.up->cut = true;
        }
        m_mishaps.cuts += luck >= 1 && luck <= 3 ? 1 : 0;
    }

    JournalledLan& m_lan;
    FakeRoute& m_route;
    Rng m_rng;
    Mishaps& m_mishaps;
    std::unique_ptr<Player> m_player;
    SeatId m_seat;
    SeatTicket m_ticket;
    std::unique_ptr<Alarm> m_alarm;
    milliseconds m_mendAt{};
    Grid m_solution;
    std::vector<commands::Write> m_played;
    std::size_t m_confirmed = 0;
};

/// Lets a moment pass, in which the host may be killed, tear its journal's last line and start again.
void passTime(JournalledLan& lan, Rng& rng, Mishaps& mishaps)
{
    lan.clock.advance(milliseconds(rng.below(200)));
    if (rng.below(40) != 0)
        return;
    lan.kill();
    ++mishaps.hostKills;
    if (QFile journal(lan.path()); rng.below(2) == 0 && journal.open(QIODevice::Append))
        journal.write("{\"at\":99");
    lan.clock.advance(milliseconds(rng.below(2000)));
    if (lan.restart())
        qFatal("The journal was not resumed");
}

/// A move that changes the count of filled cells as asked. Its cell and digit, right or wrong, are the
/// secret's.
commands::Write secretMove(const RaceBoard& board, int change, Rng& secret)
{
    const CellSet cells = change > 0 ? board.grid.blanks() : board.grid.filled() - board.givens.filled();
    for (;;) {
        const Cell cell = anyOf(cells, secret);
        if (change < 0)
            return {.cell = cell};
        if (const DigitSet digits = fittingDigits(board.grid, cell); !digits.empty())
            return {.cell = cell, .digit = anyOf(digits, secret)};
    }
}

/// Every byte that the first seat, or else a watcher, receives before a race ends, with what it knows anyway
/// blanked out: its token, the givens once dealt, its own grid and its own move. The script decides who does
/// what kind of thing when. The secret decides the seed and every cell and digit.
QByteArray heardBeforeTheEnd(bool watcher, bool friendly, bool browser, Rng script, Rng secret)
{
    FakeLan lan({.rules = {.countdown = 1s}, .friendly = friendly},
                {.high = secret.next(), .low = secret.next()});
    FakeRoute& listener = lan.route(watcher ? mostSeats : 0);
    listener.isBrowser = browser;
    std::vector<std::unique_ptr<Player>> seats(2 + script.below(3));
    for (int seat = 0; seat < std::ssize(seats); ++seat)
        seats[seat] = lan.join(seat, "Guest");
    for (const auto& seat : seats)
        seat->setHeadStart(script.below(13));
    // A seat's own helping hand does tell it what is right, so the listening seat has none.
    for (const auto& seat : std::span(seats).subspan(watcher ? 0 : 1))
        seat->setHelpingHand(true);
    std::unique_ptr<Player> onlooker = lan.route(mostSeats).join({.seating = Seating::WatchOnly});
    lan.clock.advance(0ms);
    for (const auto& seat : seats)
        seat->setReady(true);

    QByteArray heard;
    QByteArray ownMove = "no move";
    const auto listenFor = [&](milliseconds time) {
        lan.clock.advance(time);
        QByteArray bytes = std::exchange(listener.down->transcript, {});
        bytes.replace((watcher ? onlooker : seats[0])->ticket()->token.toUtf8(), "TOKEN");
        if (!watcher)
            bytes.replace(ownMove, "MOVE");
        if (const std::optional<RaceBoard>& board = seats[0]->view().board; board && !watcher)
            bytes.replace(board->givens.toString(), "GIVENS").replace(board->grid.toString(), "GRID");
        heard += bytes;
    };
    listenFor(1s - 1ms);
    listenFor(1ms);

    for (int turn = 0; turn < 40; ++turn) {
        const int seat = script.below(static_cast<int>(seats.size()));
        const int kind = script.below(20);
        Player& player = *seats[seat];
        const int entries = player.view().me().filledBlanks();
        if (kind == 0) {
            const SeatTicket ticket = *player.ticket();
            seats[seat] = lan.route(seat).resume(ticket);
            onlooker = lan.route(mostSeats).resume(*onlooker->ticket());
        } else if (kind == 1 && seat > 0) {
            player.resign();
        } else if (player.view().racing() && entries < 15) {
            const int change = entries == 0 || kind > 8 ? 1 : kind % 2 - 1;
            const commands::Write move = secretMove(*player.view().board, change, secret);
            player.write(move.cell, move.digit);
            if (seat == 0)
                ownMove = wire::compact({{"move", wire::toJson(move)}}).mid(1).chopped(1);
        }
        if (script.below(2) == 0)
            seats[seat]->askWhere();
        listenFor(milliseconds(script.below(500)));
        ownMove = "no move";
    }
    return heard;
}

} // namespace

class RaceSimulationTest : public QObject {
    Q_OBJECT

private slots:
    void tellsNobodyOfCellsSeedOrCorrectness_data()
    {
        QTest::addColumn<bool>("watcher");
        QTest::addColumn<bool>("friendly");
        QTest::addColumn<bool>("browser");
        for (const bool browser : {false, true}) {
            const char* way = browser ? "a browser" : "the app";
            QTest::addRow("a seat in %s", way) << false << false << browser;
            QTest::addRow("a seat in %s among head starts and helping hands", way)
                << false << true << browser;
            QTest::addRow("a watcher in %s", way) << true << false << browser;
            QTest::addRow("a watcher in %s of head starts and helping hands", way) << true << true << browser;
        }
    }
    /// What does not vary with the secrets cannot reveal them.
    void tellsNobodyOfCellsSeedOrCorrectness()
    {
        QFETCH(bool, watcher);
        QFETCH(bool, friendly);
        QFETCH(bool, browser);
        for (std::uint64_t race = 0; race < (browser ? 20U : 60U); ++race) {
            const QByteArray heard =
                heardBeforeTheEnd(watcher, friendly, browser, Rng(race), Rng(1000 + race));
            QVERIFY(heard.contains("progress"));
            QCOMPARE(heard.contains("text/event-stream"), browser);
            QCOMPARE(heard.contains("GIVENS") && heard.contains("MOVE"), !watcher);
            QCOMPARE(heard.contains("headStart") && heard.contains("helpingHand"), friendly);
            QCOMPARE(heardBeforeTheEnd(watcher, friendly, browser, Rng(race), Rng(2000 + race)), heard);
        }
    }

    void everySeatEndsWithTheHostsResultAndEveryMoveOnce_data()
    {
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<int>("races");
        // Variants are slow to make, and each restart of the host makes its grid again.
        for (const Variant variant : allVariants)
            QTest::newRow(std::string(variantId(variant)).c_str())
                << variant << (variant == Variant::Classic ? simulatedRaces : 8);
    }
    void everySeatEndsWithTheHostsResultAndEveryMoveOnce()
    {
        QFETCH(Variant, variant);
        QFETCH(int, races);
        const bool friendly = variant != Variant::Classic;
        Mishaps mishaps;
        for (std::uint64_t race = 0; race < static_cast<std::uint64_t>(races); ++race) {
            const QByteArray which = "race " + QByteArray::number(race);
            Rng rng(race);
            const RaceRules rules{
                .countdown = 300ms, .lastMinute = race % 4 == 0 ? 60s : 1s, .fastestSquare = 10ms};
            JournalledLan lan({.rules = rules, .friendly = friendly, .variant = variant},
                              {.high = rng.next(), .low = rng.next()});
            std::deque<UnluckyGuest> guests;
            for (int guest = 0; guest < 2 + static_cast<int>(race % 3); ++guest)
                guests.emplace_back(lan, guest, rng.next(), mishaps);

            while (!lan.table->lastRecord() && lan.clock.now() < 10min)
                passTime(lan, rng, mishaps);
            QVERIFY2(lan.table->lastRecord(), which);
            mishaps.awayAtTheEnd += static_cast<int>(
                std::ranges::count(lan.table->state().seats, SeatPresence::Away, &SeatState::presence));
            while (!std::ranges::all_of(
                guests, [](const UnluckyGuest& guest) { return guest.record() != nullptr; })) {
                QVERIFY2(lan.clock.now() < 20min, which);
                passTime(lan, rng, mishaps);
            }

            const RaceRecord& record = *lan.table->lastRecord();
            QVERIFY2(!findFault(record, rules), which);
            QVERIFY2(variantOf(record.givens.layout()) == variant, which);
            for (const UnluckyGuest& guest : guests) {
                QVERIFY2(*guest.record() == record, which);
                const std::vector<commands::Write> taken = movesOf(record, guest.seat());
                // Only what was still on its way when time ran out may be missing.
                const std::size_t due =
                    friendly || rules.lastMinute == 60s ? guest.played().size() : guest.confirmed();
                QVERIFY2(taken.size() >= due, which);
                QVERIFY2(taken.size() <= guest.played().size(), which);
                QVERIFY2(std::equal(taken.begin(), taken.end(), guest.played().begin()), which);
            }
        }
        qInfo("%d cuts, %d kills, %d kills of the host, %d seats away at the end", mishaps.cuts,
              mishaps.kills, mishaps.hostKills, mishaps.awayAtTheEnd);
        const int fewest = friendly ? 0 : races;
        QVERIFY(mishaps.cuts > fewest);
        QVERIFY(mishaps.kills > fewest);
        QVERIFY(mishaps.hostKills > fewest);
        QVERIFY(friendly || mishaps.awayAtTheEnd > races / 10);
    }
};

QTEST_GUILESS_MAIN(RaceSimulationTest)
#include "race_simulation_test.moc"
