#include "tests/app/ui/window/page_faults.h"

#include "app/ui/play/action_key.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/widgets/page.h"
#include "tests/support/keys.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QSet>

#include <algorithm>

namespace ninegrid::test {
namespace {

QString spokenName(QWidget* widget)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    // On Unix a combo box gives its current text as its name.
    return accessible && !qobject_cast<QComboBox*>(widget) ? accessible->text(QAccessible::Name)
                                                           : widget->accessibleName();
}

QString describe(QWidget* widget, const QString& fault)
{
    return QString("%1 \"%2\" (%3x%4) %5")
        .arg(widget->metaObject()->className(), spokenName(widget), QString::number(widget->width()),
             QString::number(widget->height()), fault);
}

bool labelFits(const QLabel& label)
{
    if (!label.wordWrap())
        return label.sizeHint().width() <= label.width() && label.fontMetrics().height() <= label.height();
    const bool wordsFit =
        label.textFormat() != Qt::PlainText ||
        label.fontMetrics().boundingRect(label.contentsRect(), Qt::TextWordWrap, label.text()).width() <=
            label.contentsRect().width();
    return wordsFit && label.heightForWidth(label.width()) <= label.height();
}

bool wordsFit(const QWidget* widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return label->text().isEmpty() || labelFits(*label);
    if (const auto* key = dynamic_cast<const ActionKey*>(widget))
        return key->toolButtonStyle() == Qt::ToolButtonIconOnly ||
               QFontMetrics(key->labelFont()).horizontalAdvance(key->text()) <= key->width();
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        return field->fontMetrics().horizontalAdvance(field->placeholderText()) <= field->width() - 20;
    if (const auto* bar = qobject_cast<const QMenuBar*>(widget))
        return bar->sizeHint().width() <= bar->width();
    if (qobject_cast<const QPushButton*>(widget))
        // A button may give up most of its padding.
        return widget->sizeHint().width() - 20 <= widget->width();
    if (qobject_cast<const QCheckBox*>(widget) || qobject_cast<const QComboBox*>(widget))
        return widget->sizeHint().width() <= widget->width();
    return true;
}

bool staysInside(const QWidget* widget)
{
    bool scrolls = false;
    for (const QWidget* outer = widget->parentWidget(); outer; outer = outer->parentWidget()) {
        scrolls = scrolls || qobject_cast<const QAbstractScrollArea*>(outer->parentWidget());
        const QRect place(widget->mapTo(outer, QPoint()), widget->size());
        if (place.left() < 0 || place.right() >= outer->width())
            return false;
        if (!scrolls && (place.top() < 0 || place.bottom() >= outer->height()))
            return false;
    }
    return true;
}

bool isControl(const QWidget* widget)
{
    if (qobject_cast<const QAbstractSpinBox*>(widget->parentWidget()))
        return false;
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return label->text().contains("<a href");
    return qobject_cast<const QAbstractButton*>(widget) ||
           (widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy());
}

/// Tab stops at one button of a group, and the arrow keys lead to the others.
bool isReached(QWidget* control, const QSet<QWidget*>& stops)
{
    if (const auto* button = qobject_cast<QAbstractButton*>(control); button && button->group())
        return std::ranges::any_of(button->group()->buttons(),
                                   [&](QAbstractButton* member) { return stops.contains(member); });
    return stops.contains(control);
}

QList<QWidget*> visibleWidgets(const QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

QList<QWidget*> visibleControls(const QWidget& window)
{
    QList<QWidget*> controls = visibleWidgets(window);
    controls.removeIf([](const QWidget* widget) { return !isControl(widget); });
    return controls;
}

} // namespace

QStringList clippingFaults(const QWidget& window)
{
    QStringList faults;
    for (QWidget* widget : visibleWidgets(window)) {
        if (!wordsFit(widget))
            faults << describe(widget, "is too small for its words");
        else if ((isControl(widget) || qobject_cast<QLabel*>(widget)) && !staysInside(widget))
            faults << describe(widget, "sticks out");
    }
    return faults;
}

QStringList accessFaults(const QWidget& window)
{
    QStringList faults;
    for (QWidget* control : visibleControls(window)) {
        // Text that holds links is as high as its lines.
        if (std::min(control->width(), control->height()) < touchTarget && !qobject_cast<QLabel*>(control))
            faults << describe(control, "is too small to touch");
        if (spokenName(control).isEmpty())
            faults << describe(control, "has no accessible name");
    }
    return faults;
}

QStringList tabFaults(QWidget& window)
{
    const QList<QWidget*> controls = visibleControls(window);
    // Tab also stops at each link in a text.
    constexpr int mostLinks = 32;
    QSet<QWidget*> stops;
    for (int presses = 0; presses < controls.size() + mostLinks; ++presses) {
        press(window, Qt::Key_Tab);
        stops << QApplication::focusWidget();
    }

    QStringList faults;
    for (QWidget* control : controls)
        if (control->isEnabled() && !isReached(control, stops))
            faults << describe(control, "is not reached by Tab");
    return faults;
}

QStringList smallTextFaults(const QWidget& window, int lowest)
{
    QStringList faults;
    for (QWidget* widget : visibleWidgets(window))
        if ((isControl(widget) || qobject_cast<QLabel*>(widget)) && widget->fontMetrics().height() < lowest)
            faults << describe(widget, "has text that is too small");
    return faults;
}

QString describeFrame(const QWidget& window)
{
    const Page* page = findVisible<Page>(window);
    // The live view alone fills the window.
    if (!page || page->inherits("ninegrid::LivePage"))
        return {};
    const QWidget* back = findButton(*page, Page::tr("Back"));
    const QPoint corner = back->mapTo(&window, QPoint());
    return QString("Back is at %1,%2 in a frame %3 wide")
        .arg(corner.x())
        .arg(corner.y())
        .arg(page->layout()->contentsRect().width());
}

QStringList mnemonicFaults(const QWidget& menu)
{
    QStringList faults;
    QList<QKeySequence> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
        if (!mnemonic.isEmpty() && taken.contains(mnemonic))
            faults << action->text() + " repeats a mnemonic";
        taken << mnemonic;
        if (const QMenu* inner = QMenu::menuInAction(action))
            faults << mnemonicFaults(*inner);
    }
    return faults;
}

} // namespace ninegrid::test
