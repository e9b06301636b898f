#include "app/ui/widgets/choice_row.h"

#include "app/ui/style/flat_style.h"
#include "app/ui/widgets/button.h"

#include <QButtonGroup>
#include <QHBoxLayout>

namespace ninegrid {
namespace {

constexpr int mostChoicesInLine = 6;

} // namespace

ChoiceRow::ChoiceRow(const QString& name, const QStringList& labels) : m_group(new QButtonGroup(this))
{
    setAccessibleName(name);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (int index = 0; index < labels.size(); ++index) {
        auto* button = new Button(labels[index]);
        button->setCheckable(true);
        // In a narrow row the buttons give up their padding.
        button->setMinimumWidth(touchTarget);
        m_group->addButton(button, index);
        if (index % mostChoicesInLine == 0)
            column->addLayout(m_lines.emplace_back(new QHBoxLayout));
        m_lines.back()->addWidget(button);
    }
    setCurrent(0);
    // Toggled rather than clicked, because arrow keys check a button without clicking it.
    connect(m_group, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked)
            emit chosen(index);
    });
}

int ChoiceRow::current() const
{
    return m_group->checkedId();
}

void ChoiceRow::setCurrent(int index)
{
    const QSignalBlocker quiet(this);
    m_group->button(index)->setChecked(true);
}

void ChoiceRow::setOffered(int index, bool offered)
{
    m_group->button(index)->setVisible(offered);
    for (int shown = 0; QAbstractButton * button : m_group->buttons()) {
        for (QBoxLayout* line : m_lines)
            line->removeWidget(button);
        m_lines[shown / mostChoicesInLine]->addWidget(button);
        shown += button->isVisibleTo(this) ? 1 : 0;
    }
    if (!offered && index == current())
        setCurrent(0);
}

} // namespace ninegrid
