#pragma once

#include "app/session/race_network.h"
#include "app/session/race_sheet.h"
#include "app/storage/race_history.h"
#include "app/storage/seat_file.h"
#include "app/storage/table_file.h"
#include "net/table/table.h"

namespace ninegrid {

/// One stay at a table, over any number of races: the player's seat and sheet, and a host's table.
/// Seat and table are stored after every change. Destroying it leaves the table, unless it canBeKept().
class RaceSession : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        /// The host has yet to answer.
        Joining,
        /// Between races, whether there has been one or not.
        Lobby,
        Countdown,
        /// The player may move, with a connection or without.
        Racing,
        /// The player has a grid and can make no more moves, and the result is still to come.
        Waiting,
        /// A race is under way, and the player has no seat in it.
        Watching,
        /// The table is gone in the middle of a race. Only the grid is left.
        Stranded,
        /// The table is gone, or the player has left it.
        Closed,
    };
    /// What leaving now would cost, which the player should be told first.
    /// UnsentFinish is a full grid of which the host has yet to hear.
    enum class Cost { Nothing, Replay, Race, UnsentFinish, GuestsTable };

    /// A table of one's own. It opens no socket until openToLan().
    RaceSession(const TableSetup& setup, const SeatProfile& profile, Clock& clock,
                std::unique_ptr<TableFile> file = {});
    /// A table of one's own that the file has resumed, with the host's retaken seat.
    RaceSession(std::unique_ptr<Table> table, std::unique_ptr<Player> player,
                std::unique_ptr<TableFile> file);
    /// As a guest. The history belongs to a resumed seat's board.
    RaceSession(std::unique_ptr<Player> player, QString address, Clock& clock, std::optional<SeatFile> file,
                std::optional<History> history = {}, RaceTime raced = {});
    ~RaceSession() override;

    std::optional<ListenError> openToLan(HostOptions options);
    /// Where every race of this session is entered, however it is left, and a host's league. It must outlive
    /// the session. A result that came before is entered and signalled now.
    void keepResultsIn(RaceHistory& races);

    /// These two require a table of one's own. While the grids are too hard for a bot to finish in time, a
    /// stronger one stands in for it.
    void addBot(BotStrength strength);
    void keepBotsInTime();

    Phase phase() const;
    Cost costOfLeaving() const;
    /// Whether the next start would take the race up again, at nobody else's cost: a guest's, or one
    /// against bots.
    bool canBeKept() const;
    /// How long the player has worked on the grid that they have.
    RaceTime timeRaced() const;
    Player& player() const { return *m_player; }
    const SeatView& view() const { return m_player->view(); }
    Clock& clock() const { return m_clock; }
    /// Null for a guest.
    Table* table() const { return m_table.get(); }
    /// Null unless this player's table is open to the network.
    const LanHost* lan() const { return m_lan.get(); }
    /// The address that guests are given: the host's choice while this machine has it, and else the
    /// likeliest. Nothing without a network. Requires lan().
    std::optional<TableAddress> invitation() const;
    void preferAddress(const QString& host) { m_preferredHost = host; }
    /// Null until a board has been dealt.
    const History* history() const { return m_sheet ? &m_sheet->history() : nullptr; }

    bool isClosed() const { return m_player->linkState() == LinkState::Closed; }
    /// Whether there is a board whose race has no result yet, even if the host has gone.
    bool awaitsResult() const;
    /// A lost connection ends a countdown here, as it does at the host.
    bool isCountingDown() const;
    /// Whether guests, seated or watching, would lose their table if this player left.
    bool hasGuests() const;
    /// Why the link has closed, in words; otherwise empty.
    QString failure() const;

    /// As RaceSheet's. They require a history.
    bool play(const Move& move);
    bool undo();
    bool redo();
    /// The one way out. It gives up the seat for good and closes a host's table. A player who is racing
    /// resigns, and the place counts as it stands: leaving neither loses a win nor dodges a loss. Only a race
    /// that has lost its host counts for nobody.
    void leave();

signals:
    /// A slot must not destroy the session (use deleteLater()).
    void changed();
    /// view().record is new. The race is in the history, if the player was in it.
    void resultCame(const std::optional<ninegrid::PastRace>& mine);

private:
    void connectPlayer();
    void follow();
    void enterResult();
    void updateLeague();
    bool hasPlaceToKeep() const;
    void closeTable();
    bool edit(const std::function<bool()>& change);

    Clock& m_clock;
    QString m_address;
    QString m_preferredHost;
    std::optional<SeatFile> m_file;
    std::unique_ptr<Table> m_table;
    std::unique_ptr<TableFile> m_tableFile;
    std::unique_ptr<LanHost> m_lan;
    std::unique_ptr<Player> m_player;
    std::optional<RaceSheet> m_sheet;
    int m_sheetRace = 0;
    RaceHistory* m_races = nullptr;
    /// The last that the league has heard of.
    std::shared_ptr<const RaceRecord> m_leagueRecord;
    std::map<SeatId, BotStrength> m_botsAskedFor;
    /// The race's clock when it was last known.
    RaceTime m_raced{};
    /// While a move is on its way to the seat, board and sheet differ.
    bool m_editing = false;
};

} // namespace ninegrid
