#pragma once

#include "core/race/seat.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSlider;

namespace ninegrid {

class RaceSession;
class SettingsStore;

/// What may be changed about one seat: the player's own name, and at a Friendly table the head start and the
/// helping hand. A player changes their own seat, and the host any.
class SeatEditor : public QWidget {
    Q_OBJECT

public:
    SeatEditor(RaceSession& session, SettingsStore& settings);

    /// Whether this player may change anything about the seat.
    static bool mayEdit(const RaceSession& session, SeatId seat);
    /// Requires such a seat.
    void present(const SeatState& seat);

private:
    void rename();
    void showHeadStart(int squares);

    RaceSession& m_session;
    SettingsStore& m_settings;
    SeatId m_seat{};
    QWidget* m_naming;
    QLineEdit* m_name;
    QWidget* m_help;
    QLabel* m_headStartLabel;
    QSlider* m_headStart;
    QCheckBox* m_helpingHand;
};

} // namespace ninegrid
