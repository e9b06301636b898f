#pragma once

#include "app/ui/board/board_widget.h"
#include "core/learn/teaching_order.h"
#include "core/logic/hint.h"
#include "core/logic/techniques.h"
#include "tests/support/keys.h"

namespace ninegrid::test {

/// The presses that solve the exercise on show, worked out from its board alone.
inline std::vector<Candidate> answersTo(Lesson lesson, const QWidget& window)
{
    const BoardView& view = findVisible<BoardWidget>(window)->view();
    Candidates position(view.sheet.digits(), view.sheet.notes());
    if (const auto* technique = std::get_if<Technique>(&lesson)) {
        const Deduction instance = findAll(*technique, position).back();
        return {instance.placement ? *instance.placement : instance.eliminations.back()};
    }
    if (lesson == Lesson(Basics::Notes))
        return (CandidateSet(view.overlay.pattern, DigitSet::all()) & position.all()).list();
    std::vector<Candidate> answers;
    while (const std::optional<Proof> proof = findPlainestProof(position))
        position.place(answers.emplace_back(proof->conclusion()));
    return answers;
}

inline void answerByMouse(QWidget& window, Candidate answer)
{
    clickCell(window, answer.cell);
    clickButton(window, QString::number(answer.digit.value()));
}

inline void solveByMouse(Lesson lesson, QWidget& window)
{
    for (const Candidate answer : answersTo(lesson, window))
        answerByMouse(window, answer);
}

} // namespace ninegrid::test
