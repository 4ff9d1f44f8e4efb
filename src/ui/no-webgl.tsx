import type { VNode } from "preact";
import { t } from "../words/words.ts";

export function NoWebGl(): VNode {
  return (
    <section class="sheet dialog blank" role="alert">
      <div class="card prose">
        <h2>{t.notices.noWebGl}</h2>
        <p>{t.notices.noWebGlWhy}</p>
        <ol>
          {t.notices.noWebGlSteps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </div>
    </section>
  );
}
