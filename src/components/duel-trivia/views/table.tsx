import { h, type VNode } from '@stencil/core';
import type { Key } from '../../strings/table';
import { numeral } from '../../strings/translate';
import type { DuelSession } from '../session';

/** A table with a row for each player: a name, then numbers. */
export const table = ({ t, locale }: DuelSession, columns: Key[], rows: (string | number)[][]): VNode => (
  <table class="scores">
    <tr>
      {columns.map((column) => (
        <th scope="col">{t(column)}</th>
      ))}
    </tr>
    {rows.map((row) => (
      <tr>
        {row.map((value) => (
          <td>{numeral(value, locale)}</td>
        ))}
      </tr>
    ))}
  </table>
);
