#pragma once

#include "app/storage/settings.h"

#include <QWidget>

class QCheckBox;

namespace ninegrid {

class ChoiceRow;
class Notice;
class RaceSession;

/// What a host chooses: Standard or Friendly, the grid, and single races or a cup. The next table opens the
/// same way.
class TableChoices : public QWidget {
    Q_OBJECT

public:
    /// Requires a table of one's own.
    TableChoices(RaceSession& session, SettingsStore& settings, Notice& notice);

private:
    void addKinds();
    ChoiceRow* addRow(const QString& name, const QStringList& labels, std::function<void(int)> choose);
    TableChoice& storedIn(Settings& settings) const;
    void chooseLength(int races);
    void follow();
    void refresh();

    RaceSession& m_session;
    SettingsStore& m_settings;
    Notice& m_notice;
    ChoiceRow* m_kinds = nullptr;
    ChoiceRow* m_levels = nullptr;
    ChoiceRow* m_variants = nullptr;
    ChoiceRow* m_lengths = nullptr;
    QCheckBox* m_evenedOut;
};

} // namespace ninegrid
