#include "app/ui/race/lobby/table_list.h"

#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>

namespace ninegrid {
namespace {

/// A host announces itself every second, so by now silence has a cause.
constexpr std::chrono::seconds searchPatience{4};

bool hasRoom(const Announcement& table)
{
    return table.version.protocol == protocolVersion && !table.racing && table.seats < table.capacity;
}

} // namespace

TableList::TableList(RaceNetwork network, QWidget* before)
    : m_network(std::move(network)),
      m_patience(m_network.clock->makeAlarm([this] { search(); })),
      m_before(before),
      m_column(new QVBoxLayout(this)),
      m_looking(new RowLabel),
      m_advice(makeLabel({}, TextStyle::Quiet))
{
    auto* empty = new Card;
    empty->body()->setContentsMargins(14, 6, 16, 6);
    empty->body()->setSpacing(0);
    empty->body()->addWidget(m_looking);
    empty->body()->addWidget(m_advice);
    m_advice->setContentsMargins(34, 4, 0, 8);
    m_advice->setFont(scaledFont(0.9));
    m_empty = empty;
    m_column->setContentsMargins({});
    m_column->setSpacing(6);
    m_column->addWidget(m_empty);
}

void TableList::showEvent(QShowEvent* /*event*/)
{
    // The search waits for the event loop, so that passing this page on the way to a bot race opens no
    // socket.
    m_patience->set(m_network.clock->now());
    m_adviseAt = m_network.clock->now() + searchPatience;
    refresh();
}

void TableList::search()
{
    if (!m_finder) {
        m_finder = std::make_unique<TableFinder>(m_network.hosting.discovery, *m_network.clock);
        connect(m_finder.get(), &TableFinder::changed, this, &TableList::refresh);
        m_patience->set(m_adviseAt);
    }
    refresh();
}

void TableList::hideEvent(QHideEvent* /*event*/)
{
    m_patience->set(std::nullopt);
    m_finder.reset();
}

void TableList::refresh()
{
    const std::vector<FoundTable> known =
        std::exchange(m_tables, m_finder ? m_finder->tables() : std::vector<FoundTable>());
    for (const FoundTable& table : m_tables) {
        const auto before = std::ranges::find(known, table.address, &FoundTable::address);
        if (hasRoom(table.announcement) && (before == known.end() || !hasRoom(before->announcement)))
            emit roomFound(table.address);
    }
    while (m_rows.size() < m_tables.size()) {
        auto* row = new RowButton;
        m_column->addWidget(row);
        setTabOrder(m_rows.empty() ? m_before : m_rows.back(), row);
        connect(row, &RowButton::clicked, this,
                [this, index = m_rows.size()] { emit chosen(m_tables[index].address); });
        m_rows.push_back(row);
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (index < m_tables.size())
            m_rows[index]->setContent(describe(m_tables[index].announcement));
        m_rows[index]->setVisible(index < m_tables.size());
    }
    if (m_tables.size() > known.size())
        announce(this, describe(m_tables.back().announcement).text());

    m_empty->setVisible(m_tables.empty());
    m_looking->setContent({.icon = Icon::Wifi,
                           .title = tr("Looking for tables…"),
                           .detail = tr("A friend’s table appears here by itself.")});
    m_advice->setText(m_finder && m_finder->hasNetwork()
                          ? tr("Nothing yet? Use the same network as the host, not guest Wi-Fi, and allow "
                               "Ninegrid in both firewalls. Or join by address.")
                          : tr("This computer is on no network. Connect it to the host’s Wi-Fi or cable."));
    m_advice->setVisible(m_network.clock->now() >= m_adviseAt);
    emit changed();
}

std::optional<FoundTable> TableList::firstWithRoom() const
{
    const auto found = std::ranges::find_if(m_tables, hasRoom, &FoundTable::announcement);
    return found == m_tables.end() ? std::nullopt : std::optional(*found);
}

RowContent TableList::describe(const Announcement& table)
{
    //: %1 is the host's name.
    RowContent row{
        .icon = Icon::Person, .title = tr("%1’s table").arg(table.name), .tone = RowContent::Tone::Quiet};
    if (table.version.protocol != protocolVersion) {
        row.detail = "Ninegrid " + table.version.app;
        row.verdict = tr("Another version");
        return row;
    }
    row.detail = Words::facts({RaceWords::kind(table.level, table.variant, table.friendly),
                               //: How many seats are taken, such as "2 of 4 seats".
                               tr("%1 of %2 seats").arg(table.seats).arg(table.capacity),
                               table.needsCode ? tr("needs a code") : QString()});
    if (!hasRoom(table) && table.watchers < mostWatchers) {
        //: What a press on a table does that is racing or full.
        row.verdict = tr("Watch");
        row.tone = RowContent::Tone::Action;
    } else if (table.racing) {
        //: A table's state: a race is under way.
        row.verdict = tr("Racing");
    } else if (table.seats >= table.capacity) {
        //: A table's state: no seat is free.
        row.verdict = tr("Full");
    } else {
        row.verdict = tr("Join");
        row.tone = RowContent::Tone::Action;
    }
    return row;
}

} // namespace ninegrid
