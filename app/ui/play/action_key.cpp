#include "app/ui/play/action_key.h"

#include "app/render/text_fit.h"
#include "app/render/theme.h"

#include <QAction>
#include <QStyleOption>
#include <QStylePainter>

namespace ninegrid {

ActionKey::ActionKey(QAction* action, QWidget* parent) : QToolButton(parent)
{
    setDefaultAction(action);
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(QToolButton::InstantPopup);
}

QFont ActionKey::labelFont() const
{
    QFont label = font();
    label.setPixelSize(std::max(11, height() * 22 / 100));
    return shrunkToFit(label, text(), width() - 6, 9);
}

bool ActionKey::showsLabel() const
{
    return toolButtonStyle() != Qt::ToolButtonIconOnly &&
           QFontMetrics(labelFont()).horizontalAdvance(text()) <= width();
}

void ActionKey::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);

    const QIcon::Mode mode = !isEnabled() ? QIcon::Disabled : isChecked() ? QIcon::Selected : QIcon::Normal;
    const int iconSide = std::max(18, height() * 2 / 5);
    if (!showsLabel()) {
        icon().paint(&painter,
                     QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {iconSide, iconSide}, rect()),
                     Qt::AlignCenter, mode);
        return;
    }

    const QFont label = labelFont();
    const int textHeight = label.pixelSize() * 4 / 3;
    const int top = (height() - iconSide - textHeight) / 2;
    icon().paint(&painter, QRect((width() - iconSide) / 2, top, iconSide, iconSide), Qt::AlignCenter, mode);
    painter.setFont(label);
    painter.setPen(!isEnabled() ? theme.disabledInk : isChecked() ? theme.onAccent : theme.ink);
    painter.drawText(QRect(0, top + iconSide + 1, width(), textHeight), Qt::AlignCenter | Qt::TextDontClip,
                     text());
}

void arrangeKeys(const std::vector<QWidget*>& keys, const QRect& area, int columns)
{
    const int count = static_cast<int>(keys.size());
    const int rows = (count + columns - 1) / columns;
    const int gap = rows == 1 && area.height() < 50 ? 3 : std::max(6, area.width() / 160);
    const auto edge = [gap](int length, int position, int parts) {
        return (length + gap) * position / parts;
    };
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int column = index % columns;
        const QPoint from(edge(area.width(), column, columns), edge(area.height(), row, rows));
        const QPoint to(edge(area.width(), column + 1, columns) - gap - 1,
                        edge(area.height(), row + 1, rows) - gap - 1);
        // A key of a fixed size asks for no new layout when its action is enabled.
        keys[index]->setFixedSize(QRect(from, to).size().expandedTo({0, 0}));
        keys[index]->move(area.topLeft() + from);
    }
}

} // namespace ninegrid
