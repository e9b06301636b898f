#include "net/table/player.h"

#include "net/codec/limits.h"
#include "net/codec/names.h"

#include <utility>

namespace ninegrid {

Player::Player(std::unique_ptr<SeatLink> link, Clock& clock, const std::optional<SeatTicket>& ticket)
    : m_link(std::move(link)), m_clock(clock), m_stillHere(clock.makeAlarm([this] { reportInput(); }))
{
    if (ticket) {
        m_token = ticket->token;
        m_outbox = ticket->outbox;
        m_confirmed.table.level = ticket->level;
        m_confirmed.table.variant = ticket->variant;
        m_confirmed.race = ticket->race;
        m_confirmed.board = ticket->board;
        m_view = m_confirmed;
    }
    m_link->open(*this);
}

std::optional<SeatTicket> Player::ticket() const
{
    if (m_state == LinkState::Closed || m_token.isEmpty() || m_link->address().isEmpty())
        return std::nullopt;
    return SeatTicket{.address = m_link->address(),
                      .token = m_token,
                      .outbox = m_outbox,
                      .level = m_view.table.level,
                      .race = m_view.race,
                      .board = m_view.record ? std::nullopt : m_view.board,
                      .variant = m_view.table.variant};
}

void Player::setReady(bool ready)
{
    if (m_view.table.phase != RacePhase::Racing && !m_view.watching() && m_view.me().ready != ready)
        issue(commands::Ready{ready});
}

bool Player::write(Cell cell, std::optional<Digit> digit)
{
    if (!m_view.racing())
        return false;
    const commands::Write move{.cell = cell, .digit = digit};
    if (const std::optional<MoveRefusal> refusal = m_view.board->refusal(move, m_view.table.rules)) {
        noteInput();
        emit refused(*refusal);
        return false;
    }
    return issue(move);
}

void Player::noteInput()
{
    // Input too soon after the last report is reported late rather than never, so that the
    // dead-man's switch errs in the player's favour.
    if (m_view.racing())
        m_stillHere->set(m_lastReport + stillHereInterval);
}

bool Player::useHint()
{
    if (!m_view.racing() || !m_view.table.allowsHints())
        return false;
    return m_view.table.hinted || issue(commands::UseHint{});
}

void Player::resign()
{
    if (m_view.racing())
        issue(commands::Resign{});
}

bool Player::setHeadStart(int squares)
{
    const TableState& table = m_view.table;
    if (!table.rules.friendly || table.phase == RacePhase::Racing || m_view.watching())
        return false;
    const int allowed = std::clamp(squares, 0, table.mostHeadStart());
    return allowed == m_view.me().headStart || issue(commands::HeadStart{allowed});
}

void Player::setHelpingHand(bool on)
{
    if (m_view.table.rules.friendly && m_view.table.phase != RacePhase::Racing && !m_view.watching())
        issue(commands::HelpingHand{on});
}

void Player::askWhere()
{
    if (m_view.racing() && m_view.me().helpingHand)
        issue(commands::AskWhere{});
}

void Player::rename(const QString& name)
{
    if (m_view.table.phase != RacePhase::Racing && !m_view.watching())
        issue(commands::Rename{cleanName(name).toStdString()});
}

bool Player::standUp()
{
    return (m_view.watching() || m_view.table.hasRoomToStand()) && issue(commands::StandUp{});
}

void Player::askForSeat()
{
    issue(commands::AskForSeat{});
}

void Player::leave()
{
    if (m_state == LinkState::Closed)
        return;
    const int number = m_outbox.obeyed + static_cast<int>(m_outbox.commands.size()) + 1;
    m_link->send(wire::Numbered{.number = number, .command = commands::Leave{}, .at = hostNow()});
    m_link->close();
    m_state = LinkState::Closed;
    emit changed();
}

void Player::welcomed(const wire::Welcome& welcome)
{
    m_state = LinkState::Connected;
    // Another token is another seat, and perhaps another table.
    if (const QString former = std::exchange(m_token, welcome.token);
        !former.isEmpty() && former != m_token) {
        m_outbox = {};
        m_view = m_confirmed = {};
        m_startedRace = 0;
    }
    m_confirmed.self = welcome.seat;
    acknowledge(welcome.update.obeyed);
    int number = m_outbox.obeyed;
    for (const auto& [command, at] : m_outbox.commands)
        m_link->send(wire::Numbered{.number = ++number, .command = command, .at = at});
    updated(welcome.update);
}

void Player::updated(const wire::Update& update)
{
    acknowledge(update.obeyed);
    const int recordedRace = m_confirmed.record ? m_confirmed.race : 0;
    bool offered = false;
    for (const Event& happened : update.events) {
        if (std::holds_alternative<events::Over>(happened)) {
            offered = true;
            // Digits that came too late for the race still belong to a player who finishes alone.
            if (m_view.race == m_confirmed.race)
                m_confirmed.board = m_view.board;
        }
        m_confirmed.apply(happened);
    }
    m_view = m_confirmed;
    for (const QueuedCommand& queued : m_outbox.commands)
        m_view.anticipate(queued.command);

    if (const SeatState* seat = m_view.table.find(m_view.self))
        m_profile = seat->profile;

    const bool dealt = m_view.table.phase == RacePhase::Racing && m_view.board && !m_view.record;
    if (dealt && std::exchange(m_startedRace, m_view.race) != m_view.race) {
        m_lastReport = m_clock.now() - stillHereInterval;
        emit raceStarted();
    }
    for (const Event& happened : update.events) {
        if (const auto* refusal = std::get_if<MoveRefusal>(&happened))
            emit refused(*refusal);
        if (const auto* answer = std::get_if<events::Pointed>(&happened);
            answer && m_view.racing() && m_view.board->grid.layout().cells().contains(answer->cell))
            emit pointed(answer->cell);
    }
    if (m_view.record && m_view.race != recordedRace)
        emit raceOver();
    if (offered)
        m_link->send(wire::GotRecord{});
    emit changed();
}

void Player::interrupted(LinkState state)
{
    m_state = state;
    emit changed();
}

void Player::failed(const LinkFailure& failure)
{
    m_failure = failure;
    interrupted(LinkState::Closed);
}

std::optional<SeatProfile> Player::comesBackAs() const
{
    // A grid that has no result is worth more than a seat: it can still be finished alone.
    if (m_view.board && !m_view.record)
        return std::nullopt;
    if (const Watcher* watcher = m_view.table.findWatcher(m_view.self))
        return watcher->waiting ? std::optional(watcher->profile) : std::nullopt;
    return m_profile;
}

void Player::acknowledge(int obeyed)
{
    // After a restart the host may be ahead of the ticket, and the numbers go on from the host's.
    const int confirmed = std::clamp(obeyed - m_outbox.obeyed, 0, static_cast<int>(m_outbox.commands.size()));
    m_outbox.commands.erase(m_outbox.commands.begin(), m_outbox.commands.begin() + confirmed);
    m_outbox.obeyed = std::max(m_outbox.obeyed, obeyed);
}

bool Player::atTable() const
{
    return m_state != LinkState::Closed && (m_view.table.find(m_view.self) || m_view.watching());
}

bool Player::issue(const Command& command)
{
    if (!atTable() || std::ssize(m_outbox.commands) >= limits::queuedCommands)
        return false;
    const HostTime at = hostNow();
    m_outbox.commands.push_back({.command = command, .at = at});
    m_view.anticipate(command);
    m_lastReport = m_clock.now();
    m_stillHere->set(std::nullopt);
    const int number = m_outbox.obeyed + static_cast<int>(m_outbox.commands.size());
    m_link->send(wire::Numbered{.number = number, .command = command, .at = at});
    emit changed();
    return true;
}

void Player::reportInput()
{
    if (m_view.racing())
        issue(commands::StillHere{});
}

} // namespace ninegrid
