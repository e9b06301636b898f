#include "app/ui/race/lobby/lobby_page.h"

#include "app/session/race_session.h"
#include "app/text/race_words.h"
#include "app/text/rule_words.h"
#include "app/text/words.h"
#include "app/ui/race/lobby/invitation.h"
#include "app/ui/race/lobby/ready_bar.h"
#include "app/ui/race/lobby/seat_list.h"
#include "app/ui/race/lobby/standings_card.h"
#include "app/ui/race/lobby/table_choices.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "core/race/bot.h"
#include "core/race/head_start.h"

#include <QBoxLayout>

namespace ninegrid {

LobbyPage::LobbyPage(RaceSession& session, SettingsStore& settings)
    : Page({}),
      m_session(session),
      m_level(makeLabel({}, TextStyle::Heading)),
      m_rules(makeLabel({}, TextStyle::Quiet)),
      m_hints(makeLabel(tr("Alone against bots you may take hints. A hint makes the race unrated."),
                        TextStyle::Quiet)),
      //: A button: give up the seat, stay at the table and watch.
      m_standUp(new Button(tr("Only watch"), Icon::Person, Button::Kind::Quiet)),
      m_seats(new SeatList(session, settings))
{
    m_standUp->setToolTip(tr("Give up your seat and watch. The table goes on."));
    header()->addWidget(m_standUp);
    const auto [first, second] = addColumns();
    first->addWidget(m_level);
    m_level->setVisible(!session.table());
    first->addWidget(m_seats);
    if (session.table())
        first->addWidget(new TableChoices(session, settings, *notice()));
    first->addStretch();
    if (session.lan())
        second->addWidget(new Invitation(session, Invitation::Size::InLobby));
    if (session.table())
        addBots(*second);
    second->addWidget(m_rules);
    second->addWidget(m_hints);
    second->addWidget(new StandingsCard(session));
    second->addStretch();

    auto* ready = new ReadyBar(session, tr("Ready"));
    footer()->addWidget(ready);
    setFocusProxy(ready);
    connect(m_standUp, &Button::clicked, this, [this] { m_session.player().standUp(); });
    connect(&session, &RaceSession::changed, this, &LobbyPage::refresh);
    refresh();
}

void LobbyPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    // The free seats keep the choices from moving under the pointer as guests arrive.
    m_seats->setListsFreeSeats(isWide());
}

void LobbyPage::addBots(QVBoxLayout& into)
{
    m_bots = new QWidget;
    into.addWidget(m_bots);
    auto* grid = new QGridLayout(m_bots);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(makeLabel(tr("Add a bot"), TextStyle::Quiet), 0, 0, 1, -1);
    for (const BotStrength strength : botStrengths) {
        const int column = static_cast<int>(strength);
        Button* add = m_addBot.at(column) = new Button(RaceWords::strength(strength), Icon::Plus);
        add->setMinimumWidth(touchTarget);
        add->setAccessibleDescription(tr("Add a bot"));
        QLabel* time = m_botTimes.at(column) = makeLabel({}, TextStyle::Quiet);
        time->setAlignment(Qt::AlignCenter);
        time->setFont(scaledFont(0.9));
        grid->addWidget(add, 1, column);
        grid->addWidget(time, 2, column);
        grid->setColumnStretch(column, 1);
        connect(add, &Button::clicked, this, [this, strength] { m_session.addBot(strength); });
    }
}

void LobbyPage::refresh()
{
    const SeatView& view = m_session.view();
    const TableState& table = view.table;
    const QString host = QString::fromStdString(table.hostName);
    setTitle(m_session.lan()     ? tr("Your table")
             : m_session.table() ? tr("Race bots")
             : host.isEmpty()    ? tr("At the table")
                              //: %1 is the host's name.
                              : tr("%1’s table").arg(host));
    m_level->setText(Words::facts({RaceWords::kind(table), RaceWords::cupRace(table.cup)}));
    m_rules->setText(rules());
    m_rules->setVisible(!m_rules->text().isEmpty());
    m_hints->setVisible(table.allowsHints() && !table.rules.friendly && !view.watching() &&
                        std::ssize(table.seats) >= fewestSeats);
    m_standUp->setVisible((m_session.hasGuests() || !m_session.table()) && !view.watching() &&
                          table.hasRoomToStand() && !m_session.isClosed());
    if (!m_session.table())
        return;
    m_bots->setVisible(std::ssize(table.seats) < table.capacity);
    for (const BotStrength strength : botStrengths) {
        const bool inTime = finishesInTime(strength, table);
        m_addBot.at(static_cast<int>(strength))->setEnabled(inTime);
        //: Under a bot that would not finish this level before the race ends. Room for about 12 letters.
        m_botTimes.at(static_cast<int>(strength))
            ->setText(inTime ? RaceWords::typicalTime(strength, table) : tr("too slow"));
    }
}

QString LobbyPage::rules() const
{
    const TableState& table = m_session.view().table;
    QStringList sentences{RuleWords::of(sampleLayoutOf(table.variant))};
    if (!m_session.table() && !m_session.view().me().helpingHand)
        sentences << tr(
            "The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.");
    if (table.rules.friendly)
        sentences << tr(
            "A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.");
    else if (!m_session.table())
        sentences << tr("After the first finish the others have %n second(s).", nullptr,
                        static_cast<int>(table.rules.lastMinute / std::chrono::seconds(1)));
    if (table.rules.friendly)
        sentences << tr(
            "The pencil beside a seat sets its head start, and a helping hand for a young player.");
    if (table.evenedOut && !m_session.table())
        sentences << tr("The table evens out the head starts after each race.");
    if (table.cup.races > 0)
        sentences << tr("Each race gives 4, 3, 2 and 1 points by place, and the most points win the cup.");
    sentences.removeAll(QString());
    return sentences.join(u'\n');
}

} // namespace ninegrid
