#include "app/ui/progress/game_list.h"

#include "app/render/board_painter.h"
#include "app/render/icons.h"
#include "app/storage/dates.h"
#include "app/text/words.h"
#include "app/ui/progress/card_list.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/labels.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QStringList>
#include <QStyledItemDelegate>

#include <algorithm>

namespace ninegrid {
namespace {

constexpr int cardPadding = 10;

class GameCardDelegate : public QStyledItemDelegate {
public:
    explicit GameCardDelegate(GameList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, std::max(zoomed(122), option.fontMetrics.height() * 6) + 2 * cardPadding + cardList::gap};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const GameSummary& game = m_list->games().at(static_cast<std::size_t>(index.row()));
        painter->save();
        const QRect card = cardList::paintCard(*painter, option);

        const QRect inside = card.adjusted(cardPadding, cardPadding, -cardPadding, -cardPadding);
        const QRect thumbnail(inside.topLeft(), QSize(inside.height(), inside.height()));
        paintBoard(*painter, thumbnail, {.sheet = game.sheet, .veiled = true}, theme);

        const QRect bin = GameList::binIn(option.rect);
        if (game.place == GameSummary::Place::Shelved)
            paintIcon(*painter, Icon::Trash, bin.marginsRemoved(QMargins() + zoomed(10)), theme.quietInk);
        paintCaption(*painter,
                     QRect(QPoint(thumbnail.right() + zoomed(16), inside.top()),
                           QPoint(bin.left() - 4, inside.bottom())),
                     game);
        painter->restore();
    }

private:
    void paintCaption(QPainter& painter, const QRect& area, const GameSummary& game) const
    {
        const Theme& theme = Theme::current();
        const GameCaption caption = GameCaption::of(game, m_list->today());
        int top = area.top() + 2;
        const auto paintLine = [&](const QString& text, const QFont& font, const QColor& ink) {
            const QFontMetrics metrics(font);
            painter.setFont(font);
            painter.setPen(ink);
            painter.drawText(area.left(), top + metrics.ascent(),
                             metrics.elidedText(text, Qt::ElideRight, area.width()));
            top += metrics.height() + 2;
        };
        const QFont body = scaledFont(1);
        paintLine(caption.level, scaledFont(1.2, QFont::Bold), theme.ink);
        if (!caption.daily.isEmpty())
            paintLine(caption.daily, body, theme.ink);
        const bool open = game.place != GameSummary::Place::Shelved;
        paintLine(caption.status, open ? scaledFont(1, QFont::Bold) : body,
                  open ? theme.accent : theme.quietInk);

        QRectF bar(area.left(), area.bottom() - 8, area.width(), 6);
        top = qRound(bar.top()) - QFontMetrics(body).height() - 6;
        paintLine(caption.progress, body, theme.quietInk);
        paintPanel(painter, bar, theme.pressed, theme.pressed);
        if (const int filled = game.sheet.entries().size(); filled > 0) {
            bar.setWidth(
                std::max(bar.height(),
                         bar.width() * filled / (game.sheet.layout().cells() - game.sheet.givens()).size()));
            paintPanel(painter, bar, theme.accent, theme.accent);
        }
    }

    GameList* m_list;
};

} // namespace

GameCaption GameCaption::of(const GameSummary& game, QDate today)
{
    const auto dateText = [](QDate date) { return QLocale().toString(date, QLocale::ShortFormat); };
    GameCaption caption;
    caption.level = Words::facts({Words::puzzleName(game.info.name, game.sheet.layout()),
                                  Words::level(game.info.level, game.sheet.layout())});
    //: %1 is a date.
    caption.daily =
        game.info.daily ? tr("Daily puzzle of %1").arg(dateText(toQDate(*game.info.daily))) : QString();
    //: Cells filled, cells to fill, and the time on the game's clock.
    caption.progress = tr("%1 of %2 filled in %3")
                           .arg(game.sheet.entries().size())
                           .arg((game.sheet.layout().cells() - game.sheet.givens()).size())
                           .arg(Words::clock(game.time));

    const qint64 daysAgo = game.played.date().daysTo(today);
    if (game.place == GameSummary::Place::OpenHere)
        caption.status = tr("On the board now");
    else if (game.place == GameSummary::Place::OpenElsewhere)
        caption.status = tr("Open in another window");
    else if (daysAgo == 0)
        caption.status = tr("Played today");
    else if (daysAgo == 1)
        caption.status = tr("Played yesterday");
    else
        //: %1 is a date.
        caption.status = tr("Played on %1").arg(dateText(game.played.date()));
    return caption;
}

QString GameCaption::spoken() const
{
    QStringList lines{level, daily, progress, status};
    lines.removeAll(QString());
    return lines.join(". ");
}

GameList::GameList(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new GameCardDelegate(this));
    cardList::setUp(*this);

    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        const bool hasBin =
            m_games.at(static_cast<std::size_t>(index.row())).place == GameSummary::Place::Shelved;
        if (hasBin && binIn(visualRect(index)).contains(m_releasedAt))
            emit deleteRequested(index.row());
        else
            emit openRequested(index.row());
    });
}

void GameList::setGames(std::vector<GameSummary> games, QDate today)
{
    const int rows = static_cast<int>(games.size());
    const int row = std::min(std::max(0, currentRow()), rows - 1);
    // The items are reused, which keeps the list where it is scrolled to.
    while (count() > rows)
        delete takeItem(count() - 1);
    m_games = std::move(games);
    m_today = today;
    while (count() < rows)
        addItem(QString());
    for (int index = 0; index < rows; ++index)
        item(index)->setText(GameCaption::of(m_games[static_cast<std::size_t>(index)], today).spoken());
    setCurrentRow(row);
    viewport()->update();
}

QRect GameList::binIn(const QRect& row)
{
    const int side = zoomed(touchTarget);
    return {row.right() - side - 6, row.top() + (row.height() - cardList::gap - side) / 2, side, side};
}

void GameList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool opens = cardList::opens(*event);
    const bool deletes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (!opens && !deletes)
        QListWidget::keyPressEvent(event);
    else if (currentRow() < 0 || event->isAutoRepeat())
        event->accept();
    else if (opens)
        emit openRequested(currentRow());
    else
        emit deleteRequested(currentRow());
}

void GameList::mouseReleaseEvent(QMouseEvent* event)
{
    m_releasedAt = event->position().toPoint();
    QListWidget::mouseReleaseEvent(event);
}

} // namespace ninegrid
