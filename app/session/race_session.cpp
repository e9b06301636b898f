#include "app/session/race_session.h"

#include "app/text/failure_words.h"
#include "app/text/race_words.h"
#include "app/web/site.h"
#include "core/race/bot.h"

#include <algorithm>

namespace ninegrid {

RaceSession::RaceSession(const TableSetup& setup, const SeatProfile& profile, Clock& clock,
                         std::unique_ptr<TableFile> file)
    : m_clock(clock), m_table(std::make_unique<Table>(setup, clock)), m_tableFile(std::move(file))
{
    if (m_tableFile)
        m_tableFile->keep(*m_table);
    m_player = m_table->sit(profile);
    connectPlayer();
}

RaceSession::RaceSession(std::unique_ptr<Table> table, std::unique_ptr<Player> player,
                         std::unique_ptr<TableFile> file)
    : m_clock(table->clock()),
      m_table(std::move(table)),
      m_tableFile(std::move(file)),
      m_player(std::move(player)),
      m_sheetRace(view().race)
{
    if (view().board)
        m_sheet.emplace(*m_player, m_tableFile->loadNotes(view().board->givens));
    connectPlayer();
}

RaceSession::RaceSession(std::unique_ptr<Player> player, QString address, Clock& clock,
                         std::optional<SeatFile> file, std::optional<History> history, RaceTime raced)
    : m_clock(clock),
      m_address(std::move(address)),
      m_file(std::move(file)),
      m_player(std::move(player)),
      m_sheetRace(view().race),
      m_raced(raced)
{
    if (view().board)
        m_sheet.emplace(*m_player, std::move(history));
    connectPlayer();
}

RaceSession::~RaceSession()
{
    blockSignals(true);
    if (!canBeKept())
        leave();
    else if (m_table)
        m_table->suspend();
    m_player->disconnect(this);
}

void RaceSession::connectPlayer()
{
    connect(m_player.get(), &Player::changed, this, &RaceSession::follow);
    // The host stops offering the record once this signal returns, so it must be in the history by then.
    connect(m_player.get(), &Player::raceOver, this, &RaceSession::enterResult);
}

std::optional<ListenError> RaceSession::openToLan(HostOptions options)
{
    options.name = QString::fromStdString(view().table.hostName);
    options.site = servePage;
    auto lan = LanHost::open(*m_table, options);
    if (!lan)
        return lan.error();
    m_lan = std::move(*lan);
    return std::nullopt;
}

std::optional<TableAddress> RaceSession::invitation() const
{
    const QList<TableAddress> addresses = m_lan->addresses();
    if (addresses.isEmpty())
        return std::nullopt;
    const auto preferred = std::ranges::find(addresses, m_preferredHost, &TableAddress::host);
    return preferred == addresses.end() ? addresses.constFirst() : *preferred;
}

void RaceSession::keepResultsIn(RaceHistory& races)
{
    m_races = &races;
    if (m_table) {
        connect(m_table.get(), &Table::changed, this, &RaceSession::updateLeague);
        updateLeague();
    }
    if (view().record)
        enterResult();
}

void RaceSession::addBot(BotStrength strength)
{
    const BotStrength seated = strongEnough(strength, m_table->state());
    if (m_table->addBot(seated, RaceWords::botName(seated)))
        m_botsAskedFor[m_table->state().seats.back().id] = strength;
}

void RaceSession::keepBotsInTime()
{
    for (const SeatState& seat : std::vector(m_table->state().seats)) {
        if (!m_table->isOwnBot(seat.id))
            continue;
        const BotStrength wanted = m_botsAskedFor.try_emplace(seat.id, *seat.profile.bot).first->second;
        if (strongEnough(wanted, m_table->state()) != seat.profile.bot) {
            m_table->remove(seat.id);
            addBot(wanted);
        }
    }
}

RaceSession::Phase RaceSession::phase() const
{
    if (isClosed())
        return awaitsResult() ? Phase::Stranded : Phase::Closed;
    if (awaitsResult())
        return view().racing() ? Phase::Racing : Phase::Waiting;
    if (m_player->linkState() == LinkState::Connecting)
        return Phase::Joining;
    if (view().watching())
        return view().table.phase == RacePhase::Racing ? Phase::Watching : Phase::Lobby;
    return isCountingDown() ? Phase::Countdown : Phase::Lobby;
}

RaceSession::Cost RaceSession::costOfLeaving() const
{
    if (hasGuests())
        return Cost::GuestsTable;
    if (phase() == Phase::Waiting && view().me().status == SeatStatus::Unfinished &&
        m_player->linkState() != LinkState::Connected && view().board->grid.blanks().empty())
        return Cost::UnsentFinish;
    if (!hasPlaceToKeep())
        return Cost::Nothing;
    return view().me().status == SeatStatus::Unfinished ? Cost::Race : Cost::Replay;
}

bool RaceSession::canBeKept() const
{
    if (!m_table)
        return awaitsResult();
    return m_tableFile && m_table->journalHealth() == JournalHealth::Sound && phase() == Phase::Racing &&
           !hasGuests();
}

RaceTime RaceSession::timeRaced() const
{
    if (const std::optional<int> racer = view().record ? view().record->racerAt(view().self) : std::nullopt)
        return view().record->result.standings[*racer].time;
    if (const SeatState me = view().me(); me.status != SeatStatus::Unfinished && me.stoppedAt > RaceTime())
        return me.stoppedAt;
    return isClosed() || view().table.seats.empty() ? m_raced : view().elapsed(m_player->hostNow());
}

bool RaceSession::hasPlaceToKeep() const
{
    const LinkState link = m_player->linkState();
    return awaitsResult() && (link == LinkState::Connected || link == LinkState::Reconnecting) &&
           !hasGuests();
}

bool RaceSession::awaitsResult() const
{
    // A resumed seat has its board before it has heard from the table.
    const TableState& state = view().table;
    return view().board && !view().record && (state.phase == RacePhase::Racing || state.seats.empty());
}

bool RaceSession::isCountingDown() const
{
    return view().table.phase == RacePhase::Countdown && !view().watching() &&
           m_player->linkState() == LinkState::Connected;
}

bool RaceSession::hasGuests() const
{
    const auto isGuest = [this](const auto& member) {
        return member.id != view().self && !m_table->isOwnBot(member.id) &&
               member.presence != SeatPresence::Left;
    };
    return m_table && !isClosed() &&
           (std::ranges::any_of(view().table.seats, isGuest) ||
            std::ranges::any_of(view().table.watchers, isGuest));
}

QString RaceSession::failure() const
{
    return m_player->failure() ? FailureWords::of(*m_player->failure(), m_address) : QString();
}

bool RaceSession::play(const Move& move)
{
    return edit([&] { return m_sheet->play(move); });
}

bool RaceSession::undo()
{
    return edit([this] { return m_sheet->undo(); });
}

bool RaceSession::redo()
{
    return edit([this] { return m_sheet->redo(); });
}

void RaceSession::leave()
{
    if (m_races && hasPlaceToKeep()) {
        TableState table = view().table;
        if (SeatState* me = table.find(view().self); me && me->status == SeatStatus::Unfinished)
            me->status = SeatStatus::Resigned;
        m_races->addLeftEarly(table, view().self, m_clock.dateTime());
    }
    // The table closes first, or the host's going would count as resigning and end the race with a result.
    if (m_table && !m_table->isClosed())
        closeTable();
    m_player->leave();
    if (m_file)
        m_file->clear();
    m_file.reset();
}

/// Closing after somebody's finish gives the guests a result, which this player would not stay to be told.
void RaceSession::closeTable()
{
    const bool countsForAll = hasGuests();
    const std::shared_ptr<const RaceRecord> before = m_table->lastRecord();
    m_table->close();
    const std::shared_ptr<const RaceRecord>& record = m_table->lastRecord();
    if (!m_races || !countsForAll || record == before)
        return;
    if (const std::optional<int> racer = record->racerAt(view().self))
        m_races->add(*record, *racer, m_clock.dateTime());
}

bool RaceSession::edit(const std::function<bool()>& change)
{
    m_editing = true;
    const bool edited = change();
    m_editing = false;
    follow();
    return edited;
}

void RaceSession::enterResult()
{
    std::optional<PastRace> mine;
    if (const std::optional<int> racer = view().record->racerAt(view().self); racer && m_races)
        mine = m_races->add(*view().record, *racer, m_clock.dateTime());
    emit resultCame(mine);
}

void RaceSession::updateLeague()
{
    if (std::exchange(m_leagueRecord, m_table->lastRecord()) != m_table->lastRecord())
        m_races->league().learnFrom(*m_table);
}

void RaceSession::follow()
{
    if (m_editing)
        return;
    if (view().board && (std::exchange(m_sheetRace, view().race) != view().race || !m_sheet))
        m_sheet.emplace(*m_player);
    else if (view().board)
        m_sheet->follow();
    else
        m_sheet.reset();
    if (view().table.phase == RacePhase::Racing)
        m_raced = view().elapsed(m_player->hostNow());

    if (const std::optional<SeatTicket> ticket = m_player->ticket(); m_file && ticket)
        m_file->save(*ticket, history(), m_raced);
    else if (m_file && isClosed())
        m_file->clear();
    if (m_tableFile)
        m_tableFile->saveNotes(awaitsResult() && !isClosed() ? history() : nullptr);
    if (isClosed())
        m_tableFile.reset();
    emit changed();
}

} // namespace ninegrid
