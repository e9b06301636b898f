#include "app/ui/widgets/button.h"

#include <QKeyEvent>

namespace ninegrid {

Button::Button(const QString& label, std::optional<Icon> icon, Kind kind)
{
    setLabel(label);
    if (icon)
        setIcon(themedIcon(*icon));
    setDefault(kind == Kind::Primary);
    setFlat(kind == Kind::Quiet);
    // A click leaves the keyboard where it was: on the board, in a game.
    setFocusPolicy(Qt::TabFocus);
}

Button* Button::iconOnly(Icon icon, const QString& name, Kind kind)
{
    auto* button = new Button({}, icon, kind);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

void Button::setLabel(QString label)
{
    setText(label.replace(u'&', QStringLiteral("&&")));
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPushButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

void enableArrows(Button& previous, Button& next, std::size_t step, std::size_t steps)
{
    const auto disable = [](Button& arrow, Button& other) {
        if (arrow.hasFocus())
            other.setFocus();
        arrow.setEnabled(false);
    };
    previous.setEnabled(true);
    next.setEnabled(true);
    if (step == 0)
        disable(previous, next);
    if (step + 1 == steps)
        disable(next, previous);
}

} // namespace ninegrid
