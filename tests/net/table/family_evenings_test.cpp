#include "core/race/bot.h"
#include "core/race/elo.h"
#include "core/race/referee.h"
#include "net/codec/league_json.h"

#include <QJsonDocument>
#include <QTest>

using namespace ninegrid;
using namespace std::chrono_literals;

namespace {

// The sanitizers slow a race several times over, and fewer families reach the same code.
#ifdef __SANITIZE_ADDRESS__
constexpr int families = 30;
#else
constexpr int families = 80;
#endif
constexpr int evenings = 8;
constexpr std::array strengths{BotStrength::Skilled, BotStrength::Casual, BotStrength::Casual,
                               BotStrength::Beginner};

/// Four bots at a table that takes them for people, and evens them out.
class Evening {
public:
    Evening(Rng& rng, bool rated, int cupRaces, const League& league)
        : m_rng(rng),
          m_referee({.level = Level::Medium,
                     .friendly = true,
                     .evenedOut = true,
                     .cupRaces = cupRaces,
                     .league = league},
                    [this] { return RaceSeed{.high = m_rng.next(), .low = m_rng.next()}; })
    {
        for (int seat = 0; seat < mostSeats; ++seat)
            m_referee.seat(
                SeatId{seat},
                {.name = std::to_string(seat), .rating = rated ? botRating(strengths[seat]) : firstRating},
                m_now);
    }

    const RaceResult& race()
    {
        for (int seat = 0; seat < mostSeats; ++seat)
            m_referee.handle(SeatId{seat}, commands::Ready{}, m_now);
        const HostTime start = m_referee.state().startsAt;
        std::multimap<HostTime, std::pair<SeatId, commands::Write>> moves;
        for (const AddressedEvent& letter : m_referee.advance(start)) {
            const auto* dealt = std::get_if<events::Dealt>(&letter.event);
            if (!dealt)
                continue;
            Grid grid = dealt->board.givens;
            Bot bot({.strength = strengths[static_cast<int>(letter.to)]}, grid, m_rng.next());
            HostTime time = start;
            while (const std::optional<Bot::Turn> turn = bot.next(grid)) {
                grid.set(turn->move.cell, turn->move.digit);
                moves.emplace(time += turn->thinking, std::pair(letter.to, turn->move));
            }
        }
        for (const auto& [time, move] : moves)
            m_referee.handle(move.first, move.second, time);
        m_referee.advance(m_now += 24h);
        return m_referee.lastRecord()->result;
    }

    int champion() const { return std::stoi(m_referee.state().scores.front().name); }

    /// As the next start of the host reads it.
    League storedLeague() const
    {
        const QByteArray bytes = QJsonDocument(wire::toJson(m_referee.league())).toJson();
        return wire::readLeague(wire::Json(QJsonDocument::fromJson(bytes).array()));
    }

private:
    Rng& m_rng;
    Referee m_referee;
    HostTime m_now{};
};

struct Races {
    std::array<int, mostSeats> wins{};
    int finishes = 0;
    /// From the first finish to the end.
    std::vector<RaceTime> waits;

    void note(const RaceResult& result)
    {
        for (int seat = 0; seat < mostSeats; ++seat) {
            wins[seat] += result.standings[seat].won() ? 1 : 0;
            finishes += result.standings[seat].status == SeatStatus::Finished ? 1 : 0;
        }
        waits.push_back(result.length - result.standings[result.order().front()].time);
    }
    RaceTime medianWait()
    {
        std::ranges::sort(waits);
        return waits[waits.size() / 2];
    }
};

bool areEven(const char* what, const std::array<int, mostSeats>& wins)
{
    const double all = wins[0] + wins[1] + wins[2] + wins[3];
    qInfo("%s: %.1f%%, %.1f%%, %.1f%%, %.1f%%", what, 100 * wins[0] / all, 100 * wins[1] / all,
          100 * wins[2] / all, 100 * wins[3] / all);
    return std::ranges::all_of(wins, [all](int won) { return won >= 0.15 * all && won <= 0.35 * all; });
}

} // namespace

class FamilyEveningsTest : public QObject {
    Q_OBJECT

private slots:
    void areEvenFromTheSecondOn_data()
    {
        QTest::addColumn<bool>("rated");
        QTest::addColumn<int>("cupRaces");
        QTest::newRow("cups of three, all rated as newcomers") << false << 3;
        QTest::newRow("cups of five, with true ratings") << true << 5;
    }
    void areEvenFromTheSecondOn()
    {
        QFETCH(bool, rated);
        QFETCH(int, cupRaces);
        Races veryFirst;
        Races first;
        Races later;
        std::array<int, mostSeats> cups{};
        for (int number = 0; number < families; ++number) {
            Rng rng(number);
            League league;
            for (int day = 0; day < evenings; ++day) {
                Evening evening(rng, rated, cupRaces, league);
                for (int race = 0; race < cupRaces; ++race) {
                    const RaceResult& result = evening.race();
                    if (day > 0 || race == 0)
                        (day == 0 ? veryFirst : race == 0 ? first : later).note(result);
                }
                cups[evening.champion()] += day > 0 ? 1 : 0;
                league = evening.storedLeague();
            }
        }
        qInfo("median wait: %d s in the very first race, %d s in an evening's first, %d s later",
              static_cast<int>(veryFirst.medianWait() / 1s), static_cast<int>(first.medianWait() / 1s),
              static_cast<int>(later.medianWait() / 1s));
        // Strangers of one rating get no head start, so the check below can fail.
        QVERIFY(rated || !areEven("the very first race", veryFirst.wins));
        const std::array even{areEven("first races", first.wins), areEven("later races", later.wins),
                              areEven("cups", cups)};
        QCOMPARE(std::ranges::count(even, false), 0);
        QVERIFY(first.medianWait() < later.medianWait() * 1.2);
        QVERIFY(later.medianWait() < 3min);
        QVERIFY(later.finishes >= 0.95 * mostSeats * static_cast<double>(later.waits.size()));
    }
};

QTEST_APPLESS_MAIN(FamilyEveningsTest)
#include "family_evenings_test.moc"
