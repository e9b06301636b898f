#include "net/table/table.h"

#include "net/codec/names.h"
#include "net/table/bot_driver.h"
#include "net/table/local_link.h"

#include <utility>

namespace ninegrid {

Table::Table(const TableSetup& setup, Clock& clock, Referee::SeedSource seeds)
    : m_clock(clock),
      m_setup(setup),
      m_model(setup, std::move(seeds)),
      m_alarm(clock.makeAlarm([this] {
          catchUp();
          settle();
      })),
      m_deadline(m_time.makeAlarm([this] { post(enter(inputs::Wait{})); }))
{
}

// NOLINTNEXTLINE(bugprone-exception-escape): the journal's path is valid text, so converting it cannot throw.
Table::~Table()
{
    // Whoever listens may be half destroyed by now.
    blockSignals(true);
    close();
}

void Table::close()
{
    if (isClosed())
        return;
    catchUp();
    if (m_gap)
        playGapThrough();
    post(enter(inputs::CloseEarly{}));
    m_life = Life::Closed;
    while (!m_peers.empty())
        dismiss(m_peers.begin()->first, DisconnectReason::TableClosed);
    m_bots.clear();
    if (m_journal)
        m_journal->remove();
    m_journal.reset();
    settle();
}

std::unique_ptr<Player> Table::sit(const SeatProfile& profile, Seating seating)
{
    return attach({.profile = profile, .seating = seating}, MemberKind::HostPlayer);
}

bool Table::addBot(BotStrength strength, const QString& name)
{
    std::unique_ptr<Player> player =
        attach({.profile = {.name = name.toStdString(), .bot = strength}}, MemberKind::HostBot);
    if (player->linkState() != LinkState::Connected)
        return false;
    driveBot(std::move(player));
    return true;
}

void Table::remove(SeatId seat)
{
    catchUp();
    if (!isClosed() && m_model.referee().holds(seat)) {
        evict(seat, DisconnectReason::Removed);
        m_bots.erase(seat);
    }
    settle();
}

void Table::setCode(const QString& code)
{
    perform(inputs::SetCode{cleanText(code, longestCode)});
}

void Table::setLevel(Level level)
{
    if (level != Level::Extreme)
        perform(inputs::SetLevel{level});
}

void Table::setFriendly(bool friendly)
{
    perform(inputs::SetFriendly{friendly});
}

void Table::setVariant(Variant variant)
{
    perform(inputs::SetVariant{variant});
}

void Table::setHeadStart(SeatId seat, int squares)
{
    if (state().find(seat))
        perform(inputs::SetHeadStart{.seat = seat, .squares = std::clamp(squares, 0, cellCount)});
}

void Table::setEvenedOut(bool evenedOut)
{
    perform(inputs::SetEvenedOut{evenedOut});
}

void Table::setHelpingHand(SeatId seat, bool on)
{
    if (state().find(seat))
        perform(inputs::SetHelpingHand{.seat = seat, .on = on});
}

void Table::setCupRaces(int races)
{
    if (std::ranges::count(Cup::lengths, races) > 0)
        perform(inputs::SetCup{races});
}

void Table::giveSeatBack(SeatId watcher)
{
    catchUp();
    // In a gap the seat's own moves may be waiting their turn.
    if (!m_gap && state().findWatcher(watcher))
        perform(inputs::GiveSeatBack{watcher});
}

void Table::forgetPerson(const QString& name)
{
    perform(inputs::ForgetPerson{cleanName(name)});
}

void Table::callLastMinute()
{
    catchUp();
    if (m_gap)
        m_gap->hold(inputs::CallLastMinute{}, m_awakeAt);
    else if (!isClosed())
        post(enter(inputs::CallLastMinute{}));
    settle();
}

bool Table::owesRecord() const
{
    return !isClosed() && std::ranges::any_of(m_model.members(), [](const Member& member) {
        return member.owed && !member.dismissal;
    });
}

void Table::setListing(const TableListing& listing)
{
    perform(TableListing{.id = listing.id, .name = cleanName(listing.name), .port = listing.port});
}

std::unique_ptr<Player> Table::attach(const wire::Hello& hello, MemberKind kind)
{
    Clock& clock = kind == MemberKind::HostBot ? m_time : m_clock;
    return std::make_unique<Player>(std::make_unique<LocalLink>(*this, hello, kind, clock), clock);
}

void Table::driveBot(std::unique_ptr<Player> player)
{
    const SeatState seat = player->view().me();
    const BotStyle style{.strength = seat.profile.bot.value_or(BotStrength::Casual)};
    m_bots[seat.id] = std::make_unique<BotDriver>(std::move(player), style, m_time, randomSeed().low);
}

/// The only way to change the model. The events are not yet posted, so the journal has the input before
/// anybody.
Referee::AddressedEvents Table::enter(TableInput input)
{
    JournalEntry entry{.at = m_time.now(), .input = std::move(input)};
    Referee::AddressedEvents events = m_model.apply(entry);
    if (m_journal) {
        entry.wallTime = std::max(HostTime(0), m_clock.wallTime() - (now() - entry.at));
        m_journal->append(entry);
    }
    setDeadline();
    return events;
}

void Table::settle()
{
    if (m_journal) {
        m_journal->retry(now());
        if (std::exchange(m_journalHealth, m_journal->health()) != m_journal->health())
            emit journalHealthChanged(m_journalHealth);
    }
    setAlarm();
    emit changed();
}

void Table::perform(TableInput input)
{
    if (isClosed())
        return;
    catchUp();
    post(enter(std::move(input)));
    settle();
}

} // namespace ninegrid
