#include "app/ui/hints/steps_panel.h"

#include "app/explain/overlays.h"
#include "app/ui/hints/step_list.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "core/logic/earned_notes.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace ninegrid {

StepsPanel::StepsPanel()
    : m_title(makeLabel({}, TextStyle::Quiet)),
      m_list(new StepList(tr("Steps available now"))),
      m_buttons(new QHBoxLayout)
{
    auto* close = Button::iconOnly(Icon::Close, tr("Close the list"));
    //: A button: go through the chosen step in words.
    auto* explain = new Button(tr("Explain"), std::nullopt, Button::Kind::Primary);
    m_buttons->addWidget(close);
    m_buttons->addWidget(m_title, 1);
    m_buttons->addWidget(explain);
    body()->setSizeConstraint(QLayout::SetNoConstraint);
    body()->setContentsMargins(6, 6, 8, 6);
    body()->setSpacing(4);
    body()->addWidget(m_list, 1);
    body()->addLayout(m_buttons);

    connect(close, &Button::clicked, this, &StepsPanel::dismiss);
    connect(explain, &Button::clicked, this, &StepsPanel::explain);
    connect(m_list, &StepList::itemDoubleClicked, this, &StepsPanel::explain);
    connect(m_list, &StepList::currentRowChanged, this, &StepsPanel::draw);
}

void StepsPanel::open(const HintQuestion& question)
{
    m_search.run(
        [question] {
            Found found{knownFrom(question.board, question.notes)};
            if (question.board.differingFrom(question.solution).empty() &&
                cellsLackingTheirDigit(found.position, question.solution).empty())
                found.steps = availableSteps(found.position);
            return found;
        },
        [this](Found found) { receive(std::move(found)); });
}

void StepsPanel::receive(Found found)
{
    const int row = found.position == m_found.position ? std::max(0, m_list->currentRow()) : 0;
    m_list->clear();
    m_found = std::move(found);
    if (m_found.steps.empty()) {
        dismiss();
        emit nothingToList();
        return;
    }
    m_title->setText(tr("%n step(s)", nullptr, static_cast<int>(m_found.steps.size())));
    m_list->addSteps(m_found.steps);
    show();
    m_list->setCurrentRow(row);
    // Orca reads a list that takes the focus, but not its current row.
    if (!m_list->hasFocus() && m_list->currentItem())
        announce(this, m_list->currentItem()->text());
    m_list->setFocus();
    emit listed();
}

void StepsPanel::dismiss()
{
    m_search.cancel();
    if (isHidden())
        return;
    hide();
    emit overlayChanged({});
}

void StepsPanel::draw(int row)
{
    if (row < 0)
        return;
    Overlay overlay = overlaysOf(m_found.steps.at(static_cast<std::size_t>(row)), m_found.position).back();
    overlay.numbered = true;
    emit overlayChanged(overlay);
}

void StepsPanel::explain()
{
    dismiss();
    emit explanationRequested(m_found.steps.at(static_cast<std::size_t>(m_list->currentRow())),
                              m_found.position);
}

void StepsPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // Under the board the list needs all the height there is.
    const bool low = width() > 2 * height();
    body()->setDirection(low ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_buttons->setDirection(low ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void StepsPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        explain();
    else
        Card::keyPressEvent(event);
}

} // namespace ninegrid
