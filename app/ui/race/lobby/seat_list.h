#pragma once

#include "app/ui/widgets/card.h"
#include "app/ui/widgets/rows.h"
#include "core/race/table_state.h"

namespace ninegrid {

class Button;
class RaceSession;
class SeatEditor;
class SettingsStore;

/// Who sits at the table and who watches. A seat that the player may change unfolds its editor. The host
/// removes people and bots.
class SeatList : public Card {
    Q_OBJECT

public:
    SeatList(RaceSession& session, SettingsStore& settings);

    void setListsFreeSeats(bool lists);

private:
    struct Line {
        SeatId id{};
        RowLabel* row = nullptr;
        Button* change = nullptr;
        Button* remove = nullptr;
        SeatEditor* editor = nullptr;
    };

    void refresh();
    void present(Line& line, SeatId id, const QString& name, const RowContent& content);
    void presentEditor(const Line& line, const QString& name);
    QString titleOf(SeatId id, const SeatProfile& profile) const;
    RowContent describe(const SeatState& seat) const;
    RowContent describe(const Watcher& watcher) const;

    RaceSession& m_session;
    bool m_listsFreeSeats = false;
    std::optional<SeatId> m_edited;
    /// The seats, then the watchers.
    std::array<Line, mostSeats + mostWatchers> m_lines;
};

} // namespace ninegrid
