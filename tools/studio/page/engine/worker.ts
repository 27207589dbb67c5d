// A worker: it answers each question in turn.
import { ModuleInstance } from "./module";
import type { Question, Reply } from "./protocol";

let instance: ModuleInstance | undefined;

function replyTo(question: Question): Reply {
    try {
        instance ??= new ModuleInstance(question.module, (progress) => postMessage(progress));
        return instance.answer(question);
    } catch (error) {
        return { kind: "crash", reason: String(error) };
    }
}

addEventListener("message", (event: MessageEvent<Question>) => {
    postMessage(replyTo(event.data));
});
