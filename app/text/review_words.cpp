#include "app/text/review_words.h"

#include "app/text/technique_text.h"
#include "app/text/words.h"

namespace ninegrid {

QString ReviewWords::par(std::chrono::seconds par)
{
    //: As in golf: the time that a typical player needs. Keep it very short.
    return tr("Par %1").arg(Words::clock(par));
}

QString ReviewWords::difficulty(Difficulty difficulty)
{
    //: A puzzle's difficulty, such as 2.3. Keep it very short.
    return tr("Difficulty %1").arg(Words::difficulty(difficulty));
}

QString ReviewWords::againstPar(std::chrono::milliseconds time, std::chrono::seconds par)
{
    const std::chrono::seconds over = std::chrono::floor<std::chrono::seconds>(time) - par;
    if (over.count() == 0)
        return tr("Level with par");
    //: %1 is a length of time.
    return (over.count() > 0 ? tr("%1 over par") : tr("%1 under par")).arg(Words::clock(abs(over)));
}

QString ReviewWords::advice(const std::optional<Advice>& advice)
{
    if (!advice)
        return tr("These moves show nothing to work on.");
    const QString name = TechniqueText::name(advice->technique);
    const QString time = Words::clock(advice->time);
    switch (advice->reason) {
    case Advice::Reason::Stalled:
        //: %1 is a technique and %2 a length of time.
        return tr("Work on “%1”: it was the easiest step where you stalled for %2.").arg(name, time);
    case Advice::Reason::Erred:
        //: %1 is a technique and %2 a length of time.
        return tr("Work on “%1”: it offered a sure digit when you wrote a wrong one. That mistake stood for %2.")
            .arg(name, time);
    case Advice::Reason::Hinted:
        //: %1 is a technique.
        return tr("Work on “%1”: it was the hardest step that you needed help with.").arg(name);
    case Advice::Reason::GaveUp:
        //: %1 is a technique.
        return tr("Work on “%1”: it was the hardest step left when you looked at the solution.").arg(name);
    case Advice::Reason::Hardest:
        //: %1 is a technique.
        return tr("To get quicker, practise “%1”, the hardest step that you got past.").arg(name);
    }
    Q_UNREACHABLE();
}

} // namespace ninegrid
