// The part of PlayArea that puts its children in their places.

#include "app/render/board_painter.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/play/action_key.h"
#include "app/ui/play/pad_key.h"
#include "app/ui/play/play_area.h"
#include "app/ui/play/rules_panel.h"
#include "app/ui/play/status_line.h"
#include "app/ui/play/sum_line.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/notice.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLayout>
#include <QStyle>

namespace ninegrid {
namespace {

int heightAt(const QWidget& widget, int width)
{
    return widget.hasHeightForWidth() ? widget.heightForWidth(width) : widget.sizeHint().height();
}

/// The most, up to a limit, that leave no row short.
int columnsFor(const std::vector<QWidget*>& keys, int most)
{
    int columns = most;
    while (std::ssize(keys) % columns != 0)
        --columns;
    return columns;
}

void zoomCard(const QWidget* card)
{
    if (card && card->layout())
        zoomSpacing(*card->layout());
}

/// From the notice's top to that of what stands under it.
int roomOfNotice(const QWidget& notice, int width)
{
    return notice.isHidden() ? 0 : heightAt(notice, width) + 4;
}

/// With the notice above it, in a narrow window.
int summaryHeightOf(const QWidget* summary, const QWidget& notice)
{
    const int width = zoomed(464);
    return summary ? heightAt(*summary, width) + roomOfNotice(notice, width) : 0;
}

/// A long one grows upward rather than lose its end. Under the board it also covers any hint.
QRect placeOfNotice(const PlayLayout& layout, int height)
{
    const bool beside = layout.controls == PlayLayout::Controls::Beside;
    QRect place = layout.messages;
    const bool tall = height > place.height();
    place.setTop(std::min(place.top(), place.bottom() + 1 - height));
    // What it lies on, it covers whole.
    for (const QRect& above : {layout.actionKeys, layout.pad})
        if (tall && place.intersects(above) && (beside || above == layout.actionKeys))
            place.setTop(std::min(place.top(), above.top()));
    if (beside && !tall)
        place.setHeight(height);
    return place;
}

template <typename Keys>
void showOnly(const Keys& keys, const std::vector<QWidget*>& offered, bool hasRoom)
{
    for (QWidget* key : keys)
        key->setVisible(hasRoom && std::ranges::count(offered, key) > 0);
}

} // namespace

bool PlayArea::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest ||
        event->type() == QEvent::Show || event->type() == QEvent::FontChange)
        arrange();
    return QWidget::event(event);
}

QWidget* PlayArea::shown(Slot slot) const
{
    QWidget* widget = m_slots[static_cast<std::size_t>(slot)];
    return widget && !widget->isHidden() ? widget : nullptr;
}

void PlayArea::arrangeLater()
{
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

std::vector<QWidget*> PlayArea::offeredKeys() const
{
    const bool expert = m_settings.expertTools || m_pen.mode() == Pen::Mode::Corners;
    std::vector<QWidget*> keys;
    for (ActionKey* key : m_actionKeys) {
        const QAction* own = key->defaultAction();
        if (own->isVisible() &&
            (expert || (own != action(PlayAction::Corners) && own != action(PlayAction::Tools))))
            keys.push_back(key);
    }
    return keys;
}

void PlayArea::arrange()
{
    QWidget* summary = shown(Slot::Summary);
    QWidget* strip = shown(Slot::Strip);
    zoomCard(summary);
    zoomCard(shown(Slot::Steps));
    zoomCard(shown(Slot::Cover));
    const std::vector<QWidget*> padKeys(m_padKeys.begin(), m_padKeys.begin() + m_view.sheet.layout().size());
    const std::vector<QWidget*> actionKeys = offeredKeys();
    PlayLayout layout = layOutPlay(size(),
                                   {.actionKeys = static_cast<int>(actionKeys.size()),
                                    .commandsWidth = m_commands->sizeHint().width(),
                                    .stripHeight = strip ? strip->sizeHint().height() : 0,
                                    .summaryHeight = summaryHeightOf(summary, *m_notice),
                                    .framed = m_status->isHidden(),
                                    .longRules = m_rules && m_rules->statement().isSetters()},
                                   zoom());
    if (std::exchange(m_controls, layout.controls) != layout.controls)
        emit controlsMoved(m_controls);
    const bool beside = layout.controls == PlayLayout::Controls::Beside;
    const int numbers = roomForNumbers(layout.board.width());
    m_board->setGeometry(layout.board.adjusted(-numbers, -numbers, 0, 0) & rect());
    QWidget* hint = shownHelp();
    if (shown(Slot::Hint))
        layout.makeRoomForMessages(hint->heightForWidth(layout.messages.width()), zoom());
    else if (hint)
        layout.makeRoomForList(zoom());
    if (hint)
        hint->setGeometry(layout.messages);
    m_commands->setGeometry(layout.commands);
    m_commands->setVisible(!hint || !layout.commands.isEmpty());
    arrangeKeys(padKeys, layout.pad,
                layout.padFolded ? (static_cast<int>(padKeys.size()) + 1) / 2
                                 : columnsFor(padKeys, layout.padColumns));
    arrangeKeys(actionKeys, layout.actionKeys, layout.actionColumns);
    showOnly(m_padKeys, padKeys, !summary && !layout.pad.isEmpty());
    showOnly(m_actionKeys, actionKeys, !summary && !layout.actionKeys.isEmpty());
    m_pauseKey->setVisible(action(PlayAction::Pause)->isVisible());
    m_sums->setVisible(playsWithCages() && !hint && (beside || m_notice->isHidden()));
    if (!m_sums->isHidden())
        m_sums->takeTopOf(layout.messages);
    const int footnoteHeight = heightAt(*m_footnote, layout.messages.width());
    m_footnote->setGeometry(layout.messages.adjusted(0, layout.messages.height() - footnoteHeight, 0, 0));

    QRect status = layout.status;
    if (!m_pauseKey->isHidden()) {
        m_pauseKey->setGeometry(status.adjusted(status.width() - status.height(), 0, 0, 0));
        status.setRight(m_pauseKey->x() - 7);
    }
    m_status->setGeometry(status);

    const int noticeHeight = heightAt(*m_notice, layout.messages.width());
    const QRect notice = placeOfNotice(layout, noticeHeight);
    // A summary has its buttons at the bottom.
    m_notice->setGeometry(summary ? QRect(layout.summary.topLeft(), QSize(notice.width(), noticeHeight))
                                  : notice);

    m_footnote->setVisible(!hint && !summary && !m_footnote->text().isEmpty() &&
                           (m_notice->isHidden() || !notice.intersects(m_footnote->geometry())));
    if (strip)
        strip->setGeometry(layout.strip);
    const int underNotice = roomOfNotice(*m_notice, layout.messages.width());
    if (summary)
        summary->setGeometry(layout.summary.adjusted(0, underNotice, 0, 0));
    if (m_rules)
        arrangeRules(layout, underNotice);
    if (QWidget* news = m_slots[static_cast<std::size_t>(Slot::News)]) {
        const QRect rest = layout.messages.adjusted(0, underNotice, 0, 0);
        news->setGeometry(rest);
        news->setVisible(!hint && !summary && rest.height() >= news->minimumSizeHint().height());
    }
    if (QWidget* cover = shown(Slot::Cover)) {
        const QSize coverSize = cover->sizeHint().boundedTo(layout.board.size());
        cover->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, coverSize, layout.board));
    }
}

void PlayArea::arrangeRules(const PlayLayout& layout, int underNotice)
{
    const RuleWords::Statement& statement = m_rules->statement();
    const int line = m_rules->fontMetrics().lineSpacing();
    const bool sharing = layout.rules.isEmpty();
    QRect room = sharing ? layout.messages.adjusted(0, underNotice, 0, 0) : layout.rules;
    // The numbers of the rows and columns lie outside the board's own place.
    if (!sharing && layout.controls == PlayLayout::Controls::Beside)
        room.setRight(std::min(room.right(), m_board->x() - 1));
    else if (!sharing)
        room.setBottom(std::min(room.bottom(), m_board->y() - 1));
    // Where room is short, the sums take theirs only while they have something to say.
    if (sharing && underNotice == 0 && room.height() < 4 * line && !m_sums->isHidden() &&
        m_sums->text().isEmpty()) {
        room.setTop(m_sums->y());
        m_sums->hide();
    }
    // The notice that introduces a variant has its rules already.
    const bool covered =
        shownHelp() || shown(Slot::Summary) ||
        (underNotice > 0 && !statement.isSetters() && m_notice->text().contains(statement.knownRules));
    m_rules->setVisible(statement != RuleWords::Statement() && m_view.stage != PlayView::Stage::Hidden &&
                        !(sharing && covered) && room.height() > line);
    if (sharing && !m_rules->isHidden() && !m_footnote->isHidden()) {
        if (room.height() - m_footnote->height() >= 4 * line)
            room.setBottom(m_footnote->y() - 1);
        else
            m_footnote->hide();
    }
    m_rules->setGeometry(room);
}

} // namespace ninegrid
