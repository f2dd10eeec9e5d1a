// Package kit is the widgets that screens are built from: panels, dialogs, lists,
// fields, key reminders and the theme. It knows nothing of the game. A widget draws
// on its [Canvas], and touches the program round it only through a [Host].
//
// A [Panel] is refreshed in every frame and draws only what has changed; most are
// made by [Memo]. Anything drawn becomes clickable through [Canvas.Button]. A
// [Dialog] or a [DetailList] needs nothing more to be read out in the plain mode.
package kit
