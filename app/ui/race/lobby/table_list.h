#pragma once

#include "app/session/race_network.h"
#include "app/ui/widgets/rows.h"
#include "net/lan/discovery.h"

#include <QWidget>

class QVBoxLayout;

namespace ninegrid {

/// The tables nearby, live, or the likely reason why there are none. It has sockets only while it is visible.
class TableList : public QWidget {
    Q_OBJECT

public:
    /// The rows follow the other widget in the order of Tab.
    TableList(RaceNetwork network, QWidget* before);

    /// The first that has a free seat.
    std::optional<FoundTable> firstWithRoom() const;

signals:
    void changed();
    void chosen(const ninegrid::TableAddress& address);
    /// A table that was racing, full or not listed now has a free seat.
    void roomFound(const ninegrid::TableAddress& address);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void search();
    void refresh();
    static RowContent describe(const Announcement& table);

    RaceNetwork m_network;
    std::unique_ptr<TableFinder> m_finder;
    std::vector<FoundTable> m_tables;
    std::chrono::milliseconds m_adviseAt{};
    std::unique_ptr<Alarm> m_patience;

    QWidget* m_before;
    std::vector<RowButton*> m_rows;
    QVBoxLayout* m_column;
    QWidget* m_empty;
    RowLabel* m_looking;
    QLabel* m_advice;
};

} // namespace ninegrid
