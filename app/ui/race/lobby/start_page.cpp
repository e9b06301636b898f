#include "app/ui/race/lobby/start_page.h"

#include "app/formats/read/links.h"
#include "app/storage/race_history.h"
#include "app/storage/settings.h"
#include "app/text/failure_words.h"
#include "app/text/race_words.h"
#include "app/ui/race/lobby/table_list.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "net/codec/names.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace ninegrid {

StartPage::StartPage(SettingsStore& settings, const RaceHistory& history, const RaceNetwork& network)
    //: The title of the page where a race is set up.
    : Page(tr("Race")),
      m_settings(settings),
      m_history(history),
      m_name(new QLineEdit),
      m_rating(makeLabel({}, TextStyle::Strong)),
      m_joinNearby(new Button({}, Icon::Person)),
      m_host(new Button(tr("Host a table"), Icon::Wifi)),
      m_address(new QLineEdit(settings.current().lastAddress)),
      m_code(new QLineEdit)
{
    auto* past = new Button(tr("Race history"), Icon::Chart, Button::Kind::Quiet);
    //: The people who have raced at this computer's tables, with their wins and cups.
    auto* league = new Button(tr("League"), Icon::Trophy, Button::Kind::Quiet);
    header()->addWidget(league);
    header()->addWidget(past);
    body()->addWidget(makeIdentity());

    auto* bots = new Button(tr("Race bots"), Icon::Bot);
    auto* ways = new QGridLayout;
    body()->addLayout(ways, 1);
    for (Button* way : {m_joinNearby, m_host, bots}) {
        way->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        way->setMinimumHeight(60);
        way->setFont(scaledFont(1.2, QFont::Bold));
    }
    ways->addWidget(m_joinNearby, 0, 0, 1, 2);
    ways->addWidget(m_host, 1, 0);
    ways->addWidget(bots, 1, 1);

    auto* tables = new TableList(network, bots);
    body()->addSpacing(6);
    body()->addWidget(makeLabel(tr("Tables nearby"), TextStyle::Heading));
    body()->addWidget(tables);
    body()->addSpacing(6);
    addAddressFields();
    body()->addStretch(2);
    offerToJoin(std::nullopt);

    connect(past, &Button::clicked, this, &StartPage::historyRequested);
    connect(league, &Button::clicked, this, &StartPage::leagueRequested);
    connect(tables, &TableList::changed, this, [this, tables] { offerToJoin(tables->firstWithRoom()); });
    connect(m_joinNearby, &Button::clicked, this, [this, tables] {
        if (const std::optional<FoundTable> table = tables->firstWithRoom())
            emit joinRequested(table->address);
    });
    connect(m_host, &Button::clicked, this, &StartPage::hostRequested);
    connect(bots, &Button::clicked, this, &StartPage::botsRequested);
    connect(tables, &TableList::chosen, this, &StartPage::joinRequested);
    connect(this, &StartPage::joinRequested, this, [this] { m_refusedAt.reset(); });
    connect(tables, &TableList::roomFound, this, [this](const TableAddress& address) {
        // A name that was typed cannot be matched to a listed address, so the port decides.
        if (m_refusedAt && m_refusedAt->port == address.port)
            notice()->withdraw({Notice::Topic::Joining});
    });
}

/// Joining a table that is there is the main button, and hosting only while there is none.
void StartPage::offerToJoin(const std::optional<FoundTable>& table)
{
    Button* main = table ? m_joinNearby : m_host;
    const bool hadKeyboard = focusWidget() == (table ? m_host : m_joinNearby) && focusProxy() != main;
    if (table)
        //: %1 is the host's name.
        m_joinNearby->setLabel(tr("Join %1’s table").arg(table->announcement.name));
    m_joinNearby->setVisible(table.has_value());
    for (Button* way : {m_joinNearby, m_host})
        way->setDefault(way == main);
    setFocusProxy(main);
    if (hadKeyboard)
        setFocus();
}

QWidget* StartPage::makeIdentity()
{
    QLabel* label = makeLabel(tr("Your name"));
    label->setWordWrap(false);
    m_rating->setWordWrap(false);
    m_name->setAccessibleName(label->text());
    m_name->setMaxLength(longestName);
    // A click on a button leaves the keyboard in the field, so the end of editing would come too late.
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_settings.edit([&](Settings& settings) { settings.playerName = cleanText(name, longestName); });
        m_name->setPlaceholderText(RaceWords::playerName(m_settings.current().playerName));
    });

    auto* identity = new QWidget;
    auto* row = new QHBoxLayout(identity);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addWidget(label);
    row->addWidget(m_name, 1);
    row->addWidget(m_rating);
    return identity;
}

void StartPage::addAddressFields()
{
    m_address->setAccessibleName(tr("Join by address"));
    m_address->setPlaceholderText(tr("Computer name, address or link"));
    m_code->setAccessibleName(tr("Table code"));
    m_code->setPlaceholderText(tr("Table code"));
    m_code->setMaxLength(longestCode);
    auto* join = new Button(tr("Join"));

    auto* row = new QHBoxLayout;
    body()->addWidget(makeLabel(tr("Join by address"), TextStyle::Heading));
    body()->addLayout(row);
    row->addWidget(m_address, 3);
    row->addWidget(m_code, 2);
    row->addWidget(join);
    m_code->hide();

    connect(join, &Button::clicked, this, &StartPage::joinTyped);
    for (QLineEdit* field : {m_address, m_code})
        connect(field, &QLineEdit::returnPressed, this, &StartPage::joinTyped);
}

void StartPage::joinText(const QString& text)
{
    m_address->setText(text.simplified());
    m_code->clear();
    joinTyped();
}

void StartPage::joinTyped()
{
    auto address = TableAddress::parse(m_address->text());
    if (!address && isChallengeLink(m_address->text())) {
        const QString link = m_address->text();
        m_address->setText(m_settings.current().lastAddress);
        emit challengeEntered(link);
        return;
    }
    if (!address) {
        notice()->tell(Notice::Tone::Problem, FailureWords::of(address.error()));
        m_address->setFocus();
        return;
    }
    if (!m_code->text().isEmpty())
        address->code = m_code->text();
    m_settings.edit([&](Settings& settings) { settings.lastAddress = address->toShortString(); });
    emit joinRequested(*address);
}

void StartPage::askForCode(const TableAddress& address)
{
    m_address->setText(address.toShortString());
    m_code->show();
    m_code->selectAll();
    m_code->setFocus();
    scrollIntoView(m_code);
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    m_name->setText(RaceWords::playerName(m_settings.current().playerName));
    m_rating->setText(RaceWords::rating(m_history.rating()));
    m_code->clear();
    m_code->hide();
}

} // namespace ninegrid
