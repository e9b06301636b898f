#include "app/ui/race/lobby/seat_list.h"

#include "app/session/race_session.h"
#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/race/lobby/seat_editor.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/page.h"

#include <QBoxLayout>

#include <span>

namespace ninegrid {
namespace {

/// A quicker link is not worth a word.
constexpr std::chrono::milliseconds badPing{150};

/// A line without the control keeps its room where others have one, so that the verdicts line up.
void showInColumn(QWidget* control, bool shown, bool columnShown)
{
    QSizePolicy policy = control->sizePolicy();
    policy.setRetainSizeWhenHidden(columnShown);
    control->setSizePolicy(policy);
    control->setVisible(shown);
}

void nameButton(Button& button, const QString& name)
{
    button.setAccessibleName(name);
    // Otherwise the tip's markup would be read out.
    button.setAccessibleDescription(name);
    button.setToolTip(plainToolTip(name));
}

} // namespace

SeatList::SeatList(RaceSession& session, SettingsStore& settings) : m_session(session)
{
    body()->setContentsMargins(16, 6, 6, 6);
    body()->setSpacing(0);
    for (Line& line : m_lines) {
        line = {.row = new RowLabel,
                .change = Button::iconOnly(Icon::Notes, {}),
                .remove = Button::iconOnly(Icon::Close, {}),
                .editor = new SeatEditor(session, settings)};
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        body()->addLayout(row);
        body()->addWidget(line.editor);
        row->addWidget(line.row, 1);
        row->addSpacing(6);
        row->addWidget(line.change);
        row->addWidget(line.remove);
        connect(line.remove, &Button::clicked, this, [this, &line] { m_session.table()->remove(line.id); });
        connect(line.change, &Button::clicked, this, [this, &line] {
            m_edited = m_edited == line.id ? std::nullopt : std::optional(line.id);
            refresh();
            scrollIntoView(line.editor);
        });
    }
    connect(&session, &RaceSession::changed, this, &SeatList::refresh);
    refresh();
}

void SeatList::setListsFreeSeats(bool lists)
{
    if (std::exchange(m_listsFreeSeats, lists) != lists)
        refresh();
}

void SeatList::refresh()
{
    const TableState& table = m_session.view().table;
    std::size_t used = 0;
    for (const SeatState& seat : table.seats)
        present(m_lines.at(used++), seat.id, RaceWords::name(seat.profile), describe(seat));
    const auto clear = [](const Line& line) {
        for (QWidget* widget :
             std::initializer_list<QWidget*>{line.row, line.change, line.remove, line.editor})
            showInColumn(widget, false, false);
    };
    while (m_listsFreeSeats && std::cmp_less(used, table.capacity)) {
        const Line& line = m_lines.at(used++);
        clear(line);
        line.row->setContent({.icon = Icon::Person, .detail = tr("Free seat")});
        line.row->show();
    }
    for (const Watcher& watcher : table.watchers)
        present(m_lines.at(used++), watcher.id, RaceWords::name(watcher.profile), describe(watcher));
    std::ranges::for_each(std::span(m_lines).subspan(used), clear);
}

void SeatList::present(Line& line, SeatId id, const QString& name, const RowContent& content)
{
    line.id = id;
    line.row->setContent(content);
    line.row->show();
    //: %1 is a player's name.
    nameButton(*line.remove, tr("Remove %1").arg(name));
    const bool hosting = m_session.table() && !m_session.isClosed();
    showInColumn(line.remove, hosting && id != m_session.view().self, hosting);
    presentEditor(line, name);
}

void SeatList::presentEditor(const Line& line, const QString& name)
{
    const SeatView& view = m_session.view();
    const bool editable = SeatEditor::mayEdit(m_session, line.id);
    const bool open = editable && m_edited == line.id;
    //: %1 is a player's name.
    nameButton(*line.change, line.id != view.self        ? tr("Head start and help for %1").arg(name)
                             : view.table.rules.friendly ? tr("Your name, head start and help")
                                                         : tr("Change your name"));
    line.change->setIcon(themedIcon(open ? Icon::ChevronUp : Icon::Notes));
    showInColumn(line.change, editable, true);
    if (open)
        line.editor->present(*view.table.find(line.id));
    line.editor->setVisible(open);
}

QString SeatList::titleOf(SeatId id, const SeatProfile& profile) const
{
    return id == m_session.view().self ? RaceWords::ownName(profile) : RaceWords::name(profile);
}

RowContent SeatList::describe(const SeatState& seat) const
{
    const TableState& table = m_session.view().table;
    QStringList details{table.rules.friendly ? RaceWords::help(seat.headStart, seat.helpingHand)
                                             : RaceWords::rating(seat.profile.rating)};
    if (seat.profile.bot && seat.headStart == 0)
        details << RaceWords::typicalTime(*seat.profile.bot, table);
    if (seat.id == table.host && !m_session.table())
        //: Marks the player whose table it is.
        details << tr("host");
    if (seat.ping >= badPing)
        //: The time that a message takes to the host and back, in milliseconds.
        details << tr("slow connection, %1 ms").arg(seat.ping->count());
    RowContent row{.seat = table.colourOf(seat.id),
                   .title = titleOf(seat.id, seat.profile),
                   .detail = Words::facts(details),
                   .verdict = seat.ready ? tr("Ready") : tr("Not ready"),
                   .tone = seat.ready ? RowContent::Tone::Good : RowContent::Tone::Quiet};
    if (seat.presence != SeatPresence::Here) {
        //: The player's connection is lost, and their seat is kept.
        row.verdict = tr("Away");
        row.tone = RowContent::Tone::Bad;
    }
    return row;
}

RowContent SeatList::describe(const Watcher& watcher) const
{
    const bool here = watcher.presence == SeatPresence::Here;
    return {.icon = Icon::Person,
            .title = titleOf(watcher.id, watcher.profile),
            .verdict = !here             ? tr("Away")
                       : watcher.waiting ? tr("Waiting for a seat")
                                         : tr("Watching"),
            .tone = here ? RowContent::Tone::Quiet : RowContent::Tone::Bad};
}

} // namespace ninegrid
