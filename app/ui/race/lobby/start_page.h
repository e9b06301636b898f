#pragma once

#include "app/session/race_network.h"
#include "app/ui/widgets/page.h"
#include "net/lan/discovery.h"

class QLineEdit;

namespace ninegrid {

class Button;
class RaceHistory;
class SettingsStore;

/// The ways into a race: host, race bots, pick a table nearby, or type an address or a challenge link.
class StartPage : public Page {
    Q_OBJECT

public:
    StartPage(SettingsStore& settings, const RaceHistory& history, const RaceNetwork& network);

    /// Joins what the text names, or says what is wrong with it.
    void joinText(const QString& text);
    /// Shows the field for this table's code, with the keyboard in it.
    void askForCode(const TableAddress& address);
    /// Ends the message about this table's refusal once the list shows that it has room.
    void watchForRoomAt(const TableAddress& address) { m_refusedAt = address; }

signals:
    void hostRequested();
    void botsRequested();
    void joinRequested(const ninegrid::TableAddress& address);
    void challengeEntered(const QString& link);
    void historyRequested();
    void leagueRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offerToJoin(const std::optional<FoundTable>& table);
    QWidget* makeIdentity();
    void addAddressFields();
    void joinTyped();

    SettingsStore& m_settings;
    const RaceHistory& m_history;
    QLineEdit* m_name;
    QLabel* m_rating;
    Button* m_joinNearby;
    Button* m_host;
    QLineEdit* m_address;
    QLineEdit* m_code;
    std::optional<TableAddress> m_refusedAt;
};

} // namespace ninegrid
