#pragma once

#include "app/ui/widgets/page.h"
#include "core/race/seat.h"

#include <array>

namespace ninegrid {

class Button;
class SettingsStore;
class SeatList;
class RaceSession;

/// The table between races: its rules, the standings, who sits there and who is ready. Its host also chooses
/// what to race, seats bots and invites friends.
class LobbyPage : public Page {
    Q_OBJECT

public:
    LobbyPage(RaceSession& session, SettingsStore& settings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addBots(QVBoxLayout& into);
    void refresh();
    QString rules() const;

    RaceSession& m_session;
    QLabel* m_level;
    QLabel* m_rules;
    QLabel* m_hints;
    Button* m_standUp;
    SeatList* m_seats;
    /// These are the host's alone.
    QWidget* m_bots = nullptr;
    std::array<Button*, botStrengths.size()> m_addBot{};
    std::array<QLabel*, botStrengths.size()> m_botTimes{};
};

} // namespace ninegrid
