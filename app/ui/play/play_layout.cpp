#include "app/ui/play/play_layout.h"

#include "app/ui/style/flat_style.h"

#include <QtMath>

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

/// The smallest board whose cells a finger can hit.
constexpr int smallestBoard = 9 * touchTarget + 5;
constexpr int narrowestRules = 170;
constexpr int lowestRules = 60;

/// Hands out rows from the top of a column.
class Stack {
public:
    Stack(int left, int top, int width, int gap) : m_next(left, top, width, 0), m_gap(gap) {}

    QRect take(int height)
    {
        m_next.setHeight(height);
        const QRect taken = m_next;
        if (height > 0)
            m_next.moveTop(taken.bottom() + 1 + m_gap);
        return taken;
    }
    int top() const { return m_next.top(); }

private:
    QRect m_next;
    int m_gap;
};

PlayLayout beside(QSize size, const PlayNeeds& needs)
{
    const int margin = std::clamp(std::min(size.height() / 40, size.width() / 64), 10, 48);
    const int outer = needs.framed ? 0 : margin;
    const int roomHeight = size.height() - 2 * outer;
    const int roomWidth = size.width() - margin - 2 * outer;
    // In a narrow window the panel gives way to the board, and in a low one the strip folds.
    const int panelWidth = std::max(std::clamp(roomWidth - smallestBoard, 240, 288),
                                    std::min(roomHeight * 46 / 100, size.width() * 32 / 100));
    const int stripHeight = roomHeight - needs.stripHeight - 8 >= smallestBoard
                                ? needs.stripHeight
                                : std::min(needs.stripHeight, foldedStripHeight);
    const int strip = stripHeight > 0 ? stripHeight + 8 : 0;
    const int side = std::min(roomHeight - strip, roomWidth - panelWidth);
    const int panelHeight = std::max(side + strip, std::min(roomHeight, 600));
    const int spare = roomWidth - side - panelWidth - margin;
    const int rulesWidth = needs.longRules && spare >= narrowestRules ? std::min(spare, panelWidth) : 0;
    const int left =
        (size.width() - side - margin - panelWidth + (rulesWidth > 0 ? rulesWidth + margin : 0)) / 2;
    const int top = (size.height() - panelHeight) / 2;

    PlayLayout layout;
    layout.board = QRect(left, (size.height() - side - strip) / 2, side, side);
    layout.rules = QRect(left - margin - rulesWidth, top, rulesWidth, panelHeight);
    layout.strip = QRect(left, layout.board.bottom() + 9, side, stripHeight);
    layout.actionColumns = needs.actionKeys > 4 ? (needs.actionKeys + 1) / 2 : std::max(1, needs.actionKeys);
    const int keyRows = (needs.actionKeys + layout.actionColumns - 1) / layout.actionColumns;

    const int gap = panelHeight < 480 ? 6 : panelHeight / 56;
    Stack panel(left + side + margin, top, panelWidth, gap);
    layout.status = panel.take(needs.framed ? 0 : std::max(touchTarget, panelHeight * 7 / 100));
    layout.pad = panel.take(std::max(3 * touchTarget + 12, panelHeight * 28 / 100));
    layout.actionKeys =
        panel.take(keyRows * std::max(touchTarget + (panelHeight < 480 ? 6 : 10), panelHeight * 85 / 1000));
    const int commandsHeight = needs.commandsWidth > 0 ? std::max(touchTarget, panelHeight * 6 / 100) : 0;
    layout.messages = panel.take(top + panelHeight - panel.top() - commandsHeight - gap);
    layout.commands = panel.take(commandsHeight);
    layout.summary = layout.pad | layout.messages;
    return layout;
}

PlayLayout under(QSize size, const PlayNeeds& needs)
{
    const int percent = std::max(100, std::min(size.height() * 100 / 660, size.width() * 100 / 480));
    const int statusHeight = needs.framed ? 0 : touchTarget * (percent + 100) / 200;
    // Above the board, for the numbers of the columns.
    const int numbers = needs.framed || needs.stripHeight > 0 ? 0 : 6 * percent / 100;
    int gap = std::clamp((size.height() - 540) / 20, 3, 10);
    int keyHeight = 42 * percent / 100;
    int messagesHeight = std::clamp(size.height() - 560, 64, 130) - numbers;
    int stripHeight = needs.stripHeight;
    const auto roomForBoard = [&] {
        const int controls =
            needs.summaryHeight > 0 ? needs.summaryHeight : 2 * (keyHeight + gap) + messagesHeight;
        return size.height() - statusHeight - numbers - controls - 4 * gap -
               (stripHeight > 0 ? stripHeight + gap : 0);
    };
    // To make room for a strip the controls close up, and then the strip folds.
    if (stripHeight > 0 && roomForBoard() < smallestBoard) {
        gap = 2;
        keyHeight = touchTarget;
        messagesHeight = touchTarget + 4;
        if (roomForBoard() < smallestBoard)
            stripHeight = std::min(stripHeight, foldedStripHeight);
    }
    const int room = roomForBoard();
    const int roomWidth = size.width() - (needs.framed ? 0 : 16);
    const int side = std::min(room, roomWidth);
    const int width = std::min(roomWidth, std::max(side, 464));

    PlayLayout layout{.controls = PlayLayout::Controls::Under,
                      .padColumns = 9,
                      .actionColumns = std::max(1, needs.actionKeys)};
    const int spare = needs.longRules ? room - side : 0;
    const int rulesHeight = spare >= lowestRules + gap ? spare - gap : 0;
    Stack column((size.width() - width) / 2, gap + (room - side - spare) / 2, width, gap);
    layout.status = layout.commands = column.take(statusHeight + numbers).adjusted(0, 0, 0, -numbers);
    layout.commands.setLeft(layout.commands.right() + 1 - needs.commandsWidth);
    layout.status.setRight(layout.commands.left() - 7);
    layout.rules = column.take(rulesHeight);
    layout.board = column.take(side).adjusted((width - side) / 2, 0, -(width - side + 1) / 2, 0);
    layout.strip = column.take(stripHeight);
    layout.summary = QRect(layout.strip.left(), column.top(), width, needs.summaryHeight);
    layout.pad = column.take(keyHeight);
    layout.actionKeys = column.take(keyHeight);
    layout.messages = column.take(messagesHeight + (rulesHeight > 0 ? 0 : spare));
    return layout;
}

PlayLayout withLargerBoard(QSize size, const PlayNeeds& needs)
{
    // The choice ignores the summary, so that finishing a game never turns the page around.
    PlayNeeds playing = needs;
    playing.summaryHeight = 0;
    const PlayLayout wide = beside(size, needs);
    return wide.board.width() >= under(size, playing).board.width() ? wide : under(size, needs);
}

} // namespace

void PlayLayout::makeRoomForMessages(int height, qreal zoom)
{
    // With this much room, smaller type does the rest.
    const int ample = qRound(280 * zoom);
    if (controls == Controls::Beside && !commands.isEmpty()) {
        // Whatever the height, so that the hint's own buttons do not move either.
        if (messages.height() < ample)
            messages |= std::exchange(commands, {});
        return;
    }
    if (height <= messages.height())
        return;
    const int foldedHeight = qRound((2 * touchTarget + 6) * zoom) + 1;
    const int roomIfFolded = messages.height() + pad.height() - foldedHeight;
    padFolded = controls == Controls::Beside && roomIfFolded >= std::min(height, ample);
    const int freed = padFolded ? pad.height() - foldedHeight : actionKeys.top() - pad.top();
    pad.setHeight(padFolded ? foldedHeight : 0);
    actionKeys.translate(0, -freed);
    messages.setTop(messages.top() - freed);
}

void PlayLayout::makeRoomForList(qreal zoom)
{
    makeRoomForMessages(0, zoom);
    if (messages.height() < qRound(5 * touchTarget * zoom))
        messages |= std::exchange(pad, {}) | std::exchange(actionKeys, {});
}

PlayLayout layOutPlay(QSize size, const PlayNeeds& needs, qreal zoom)
{
    PlayNeeds designed = needs;
    for (int* length : {&designed.commandsWidth, &designed.stripHeight, &designed.summaryHeight})
        *length = qCeil(*length / zoom);
    PlayLayout layout = withLargerBoard(size / zoom, designed);
    for (QRect* part : {&layout.board, &layout.strip, &layout.status, &layout.commands, &layout.pad,
                        &layout.actionKeys, &layout.messages, &layout.rules, &layout.summary})
        *part = QRect(part->topLeft() * zoom, part->size() * zoom);
    return layout;
}

} // namespace ninegrid
