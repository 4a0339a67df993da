- part: hw5 1a
  style: backslash parens and brackets, pmatrix, mathcal N, operatorname, thin spaces
  answer: |
    Since \( \operatorname{Cov}(Y_x, Y_z) = \rho \sqrt{s} \sqrt{s} = \rho s \), the pair is distributed as
    \[
      \begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim \mathcal{N}\!\left( \begin{pmatrix} 0 \\ 0 \end{pmatrix},\; \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix} \right).
    \]
    A conditional of a Gaussian is Gaussian, with
    \[
      \mathbb{E}\left[ Y_x \,\middle|\, Y_z = y \right] = 0 + (\rho s)\, s^{-1} (y - 0) = \rho\, y
    \]
    and
    \[
      \operatorname{Var}\left( Y_x \,\middle|\, Y_z = y \right) = s - (\rho s)\, s^{-1} (\rho s) = s\,(1 - \rho^{2}).
    \]
    Hence \( Y_x \mid Y_z = y \sim \mathcal{N}\bigl(\rho y,\; s(1-\rho^{2})\bigr) \).

    When \( \rho = 1 \) we predict \( y \) with no uncertainty at all. As \( \rho \to 0 \) we get back the prior \( \mathcal{N}(0, s) \), so the observation tells us nothing.
  right: |-
    s - (\rho s)\, s^{-1} (\rho s)
  wrong: |-
    s + (\rho s)\, s^{-1} (\rho s)

- part: hw5 1a
  style: bare align* with text remarks in a second column, bold headings, boxed result
  answer: |
    **Setup.** Both means are zero, and $\text{Cov}(Y_x,Y_z)=\rho s$.

    **Conditioning.**

    \begin{align*}
    \text{E}[Y_x \mid Y_z=y] &= \frac{\text{Cov}(Y_x,Y_z)}{\text{Var}(Y_z)}\,y && \text{(zero means)} \\
    &= \frac{\rho s}{s}\,y && \text{(plug in)} \\
    &= \rho y \\[8pt]
    \text{Var}(Y_x \mid Y_z=y) &= \text{Var}(Y_x)-\frac{\text{Cov}(Y_x,Y_z)^2}{\text{Var}(Y_z)} && \text{(Schur complement)} \\
    &= s-\frac{\rho^2 s^2}{s} \\
    &= s(1-\rho^2) && \text{(factor out $s$)}
    \end{align*}

    $$\boxed{Y_x \mid Y_z=y \;\sim\; N\big(\rho y,\ s(1-\rho^2)\big)}$$

    **Interpretation.**
    - $\rho=1$: the variance vanishes and $Y_x$ is known to be $y$.
    - $\rho\to 0$: the mean goes to $0$ and the variance to $s$, which is just the prior.
  right: |-
    s-\frac{\rho^2 s^2}{s}
  wrong: |-
    s-\frac{\rho s^2}{s}

- part: hw5 1a
  style: hasty, all inline, no fonts, plain bars, slashes, unicode mixed in
  answer: |
    cov is $\rho s$ b/c both have variance s. using the conditioning formula from lecture $E[Y_x|Y_z=y]=(\rho s/s)y=\rho y$ and $Var(Y_x|Y_z=y)=s-(\rho s)^2/s=s-\rho^2s$, so its $N(\rho y,s(1-\rho^2))$. ρ=1 means we predict exactly y w/ zero variance, ρ→0 means the observed label is useless and we're left with the prior N(0,s)
  right: |-
    s-(\rho s)^2/s
  wrong: |-
    s-(\rho s)^2/s^2

- part: hw5 1a
  style: densities, equation with split, exp with sized braces, dfrac, label
  answer: |
    I divide the joint density by the marginal. Let $u$ be the value of $Y_x$, and take $\lvert\rho\rvert<1$ for now. The covariance matrix $\boldsymbol{\Sigma}=\left[\begin{array}{cc} s & \rho s\\ \rho s & s\end{array}\right]$ has determinant $s^2(1-\rho^2)$, so

    \begin{equation}\label{eq:cond}
    \begin{split}
    p(u \mid y) &= \dfrac{p(u,y)}{p(y)} \\
      &= \dfrac{\sqrt{2\pi s}}{2\pi s\sqrt{1-\rho^2}} \exp\left\{ -\dfrac{u^2-2\rho u y+y^2}{2s(1-\rho^2)} + \dfrac{y^2}{2s} \right\} \\
      &= \dfrac{1}{\sqrt{2\pi s(1-\rho^2)}} \exp\left\{ -\dfrac{u^2-2\rho u y+\rho^2y^2}{2s(1-\rho^2)} \right\} \\
      &= \dfrac{1}{\sqrt{2\pi s(1-\rho^2)}} \exp\left\{ -\dfrac{(u-\rho y)^2}{2s(1-\rho^2)} \right\}.
    \end{split}
    \end{equation}

    We recognise \eqref{eq:cond} as the density of $N\left(\rho y,\, s(1-\rho^2)\right)$.

    At $\rho=1$ this collapses to a point mass at $y$, i.e.\ one label determines the other. For $\rho\rightarrow 0$ it tends to $N(0,s)$: the labels are independent, and the prediction ignores $y$.
  right: |-
    (u-\rho y)^2
  wrong: |-
    (u+\rho y)^2

- part: hw5 1a
  style: residual trick, old TeX habits (rm, over, vert, ties), one-line double dollars
  answer: |
    Put $Z := Y_x - \rho Y_z$. It is jointly Gaussian with $Y_z$, has mean zero, and
    $${\rm Cov}(Z, Y_z) ~=~ {\rm Cov}(Y_x, Y_z) - \rho\,{\rm Var}(Y_z) ~=~ \rho s - \rho s ~=~ 0~,$$
    so it is {\it independent} of~$Y_z$. Its variance is
    $${\rm Var}(Z) ~=~ s - 2\rho\cdot\rho s + \rho^2 s ~=~ s(1-\rho^2)~.$$
    Now $Y_x = \rho Y_z + Z$, and conditioning leaves $Z$ alone, hence
    $${\rm E}[Y_x \vert Y_z = y] = \rho y, \qquad {{\rm Var}(Y_x \vert Y_z = y) \over s} = 1-\rho^2~.$$
    That is, the conditional is ${\cal N}(\rho y, s(1-\rho^2))$. With $\rho=1$ there is no residual and we predict $y$ with certainty; with $\rho\to0$ it is all residual, and we fall back on the prior ${\cal N}(0,s)$.
  right: |-
    s - 2\rho\cdot\rho s + \rho^2 s
  wrong: |-
    s - \rho\cdot\rho s + \rho^2 s

- part: hw5 1a
  style: GitHub math fences, block-matrix notation, Markdown table for the limits
  answer: |
    ### 1(a)

    The joint covariance is

    ```math
    \Sigma = \begin{bmatrix} \Sigma_{xx} & \Sigma_{xz} \\ \Sigma_{zx} & \Sigma_{zz} \end{bmatrix} = s \begin{bmatrix} 1 & \rho \\ \rho & 1 \end{bmatrix}
    ```

    Given $`Y_z = y`$, the label $`Y_x`$ is Gaussian with

    ```math
    \begin{aligned}
    \mu_{x \mid z} &= \Sigma_{xz} \Sigma_{zz}^{-1} y = \rho s \cdot \tfrac{1}{s} \cdot y = \rho y \\
    \sigma^2_{x \mid z} &= \Sigma_{xx} - \Sigma_{xz} \Sigma_{zz}^{-1} \Sigma_{zx} = s - \rho^2 s
    \end{aligned}
    ```

    so the answer is $`N(\rho y, (1 - \rho^2) s)`$.

    | case | mean | variance | meaning |
    |---|---|---|---|
    | $\rho = 1$ | $y$ | $0$ | perfect prediction |
    | $\rho \to 0$ | $0$ | $s$ | nothing learned, back to the prior |
  right: |-
    \rho s \cdot \tfrac{1}{s} \cdot y
  wrong: |-
    \rho s \cdot s \cdot y

- part: hw5 1c
  style: numbered align with tags, references to the tags, proof environment
  answer: |
    \begin{proof}
    Using the assumption with $z = -x$ gives $k(-x,-x) = k(x,x)$, and symmetry gives $k(x,-x) = k(-x,x)$. Thus
    \begin{align}
      \mathrm{Var}(Y_x) &= k_s(x,x) = k(x,x) + k(-x,x), \tag{1} \\
      \mathrm{Var}(Y_{-x}) &= k_s(-x,-x) = k(-x,-x) + k(x,-x) \nonumber \\
        &= k(x,x) + k(-x,x), \tag{2} \\
      \mathrm{Cov}(Y_x, Y_{-x}) &= k_s(x,-x) = k(x,-x) + k(-x,-x) \nonumber \\
        &= k(-x,x) + k(x,x). \tag{3}
    \end{align}
    By (1)--(3) all three are the same number, which I assume is positive, so
    \begin{equation*}
      \mathrm{Corr}(Y_x, Y_{-x}) = \frac{k(x,x) + k(-x,x)}{\sqrt{\bigl(k(x,x) + k(-x,x)\bigr)^2}} = 1. \qedhere
    \end{equation*}
    \end{proof}
    By part (a), $Y_{-x} = Y_x$ almost surely, whatever the data. So the predictive mean is \emph{even}: $m(-x) = m(x)$.
  right: |-
    k(x,-x) + k(-x,-x)
  wrong: |-
    k(x,-x) + k(-x,x)

- part: hw5 1c
  style: reasons over the equals signs, underbrace, sans-serif operators
  answer: |
    The key fact is that $k_s$ does not notice a sign in either argument:

    $$
    k_s(x,-z) \overset{\text{def}}{=} k(x,-z) + k(-x,-z) \overset{\text{assump.}}{=} k(-x,z) + k(x,z) = k_s(x,z),
    $$

    $$
    k_s(-x,z) \stackrel{\text{def}}{=} k(-x,z) + k(x,z) = k_s(x,z).
    $$

    Therefore

    $$
    \mathsf{Corr}(Y_x,Y_{-x}) = \frac{\overbrace{k_s(x,-x)}^{\mathsf{Cov}}}{\sqrt{\underbrace{k_s(x,x)}_{\mathsf{Var}(Y_x)}\;\underbrace{k_s(-x,-x)}_{\mathsf{Var}(Y_{-x})}}} = \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}} = 1. \quad\blacksquare
    $$

    The predictive mean has the form $m(x) = \sum_{i=1}^n \alpha_i\,k_s(x,x_i)$, so $m(-x) = m(x)$. It is mirror-symmetric about the origin.
  right: |-
    \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}}
  wrong: |-
    \frac{k_s(x,x)}{\sqrt{k_s(x,x)}}

- part: hw5 1c
  style: bullets of inline math, abbreviations, padded dollars, upright words outside the math
  answer: |
    Let $ a = k(x,x) $ and $ b = k(x,-x) $. Then also $ k(-x,x) = b $ (symmetry) and $ k(-x,-x) = a $ (the assumption).

    * Var$(Y_x) = k(x,x) + k(-x,x) = a + b$
    * Var$(Y_{-x}) = k(-x,-x) + k(x,-x) = a + b$
    * Cov$(Y_x, Y_{-x}) = k(x,-x) + k(-x,-x) = b + a$

    $\therefore$ Corr$(Y_x, Y_{-x}) = \frac{a+b}{\sqrt{(a+b)(a+b)}} = 1$ $\checkmark$

    Seeing a label at $ x $ is the same as seeing it at $ -x $ $\Rightarrow$ $ m(x) = m(-x) $, an even function.
  right: |-
    \frac{a+b}{\sqrt{(a+b)(a+b)}}
  wrong: |-
    \frac{a-b}{\sqrt{(a+b)(a+b)}}

- part: hw5 1c
  style: eqnarray*, mbox remarks, left and right everywhere as from an equation editor
  answer: |
    First the covariance.
    \begin{eqnarray*}
    \mbox{Cov}\left(Y_{x},Y_{-x}\right) & = & k_{s}\left(x,-x\right)\\
     & = & k\left(x,-x\right)+k\left(-x,-x\right)\\
     & = & k\left(-x,x\right)+k\left(x,x\right)\qquad\mbox{by the assumption, twice}\\
     & = & \mbox{Var}\left(Y_{x}\right)
    \end{eqnarray*}
    Next the other variance.
    \begin{eqnarray*}
    \mbox{Var}\left(Y_{-x}\right) & = & k\left(-x,-x\right)+k\left(x,-x\right)\\
     & = & \mbox{Cov}\left(Y_{x},Y_{-x}\right)\qquad\mbox{same two terms as above}
    \end{eqnarray*}
    So
    \begin{displaymath}
    \mbox{Corr}\left(Y_{x},Y_{-x}\right)=\frac{\mbox{Cov}\left(Y_{x},Y_{-x}\right)}{\sqrt{\mbox{Var}\left(Y_{x}\right)\mbox{Var}\left(Y_{-x}\right)}}=\frac{\mbox{Var}\left(Y_{x}\right)}{\mbox{Var}\left(Y_{x}\right)}=1.
    \end{displaymath}
    The two labels have equal means and variances and are perfectly correlated, so they are equal, and $m\left(x\right)=m\left(-x\right)$. The predictive mean is symmetric about zero.
  right: |-
    k\left(-x,x\right)+k\left(x,x\right)
  wrong: |-
    k\left(-x,x\right)-k\left(x,x\right)

- part: hw5 1c
  style: own macros, gather*, braced minus signs, percent comment, power of one half
  answer: |
    $\newcommand{\Var}{\operatorname{Var}} \newcommand{\Cov}{\operatorname{Cov}} \newcommand{\Corr}{\operatorname{Corr}}$
    Note that $k({-x},{-x}) = k(x,x)$ and $k(x,{-x}) = k({-x},x)$. Write $v \coloneqq k(x,x) + k({-x},x)$, and suppose $v > 0$ so that the correlation is defined.

    \begin{gather*}
    \Var[Y_x] = k_s(x,x) = v \\
    \Var[Y_{-x}] = k({-x},{-x}) + k(x,{-x}) = v \\ % flip both signs
    \Cov[Y_x, Y_{-x}] = k(x,{-x}) + k({-x},{-x}) = v \\
    \implies \Corr[Y_x, Y_{-x}] = v \, (v \cdot v)^{-1/2} = 1
    \end{gather*}

    It follows that $\Var[Y_x - Y_{-x}] = v + v - 2v = 0$. Every function drawn from the prior is even, hence so is every one drawn from the posterior, and so is their average: $m({-x}) = m(x) \;\; \forall x$.
  right: |-
    (v \cdot v)^{-1/2}
  wrong: |-
    (v \cdot v)^{-1}

- part: hw5 1c
  style: numbered steps, one display per line with leading equals, italic remarks between
  answer: |
    1. *Write out the definition.*

       $$\textrm{Corr}(Y_x,Y_{-x})=\frac{k_s(x,-x)}{\sqrt{k_s(x,x)}\sqrt{k_s(-x,-x)}}$$

       $$=\frac{k(x,-x)+k(-x,-x)}{\sqrt{k(x,x)+k(-x,x)}\sqrt{k(-x,-x)+k(x,-x)}}$$

    2. *Move the minus signs from the second argument to the first (we're told we can).*

       $$=\frac{k(-x,x)+k(x,x)}{\sqrt{k(x,x)+k(-x,x)}\sqrt{k(x,x)+k(-x,x)}}$$

    3. *The two roots are the same.*

       $$=\frac{k(-x,x)+k(x,x)}{k(x,x)+k(-x,x)}=\mathbf{1}$$

    So by 1a with $\rho=1$, whatever we predict at $x$ we also predict at $-x$. The mean $m(x)$ is an **even function**.
  right: |-
    \sqrt{k(-x,-x)+k(x,-x)}
  wrong: |-
    \sqrt{k(-x,-x)+k(-x,-x)}

- part: hw5 2a
  style: calculus, aligned inside double dollars, script L, limits, set-equal-to-zero mark
  answer: |
    Let $\mathcal{L}(T_L,T_R)$ be the loss. Only the first sum involves $T_L$:

    $$
    \begin{aligned}
    \frac{\partial \mathcal{L}}{\partial T_L} &= -2\sum\limits_{i \in L} w_i\,(y_i - T_L) \overset{!}{=} 0 \\
    \iff \quad \sum\limits_{i \in L} w_i y_i &= T_L \sum\limits_{i \in L} w_i \\
    \iff \quad T_L &= \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}
    \end{aligned}
    $$

    In the same way $T_R = \dfrac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}$. The Hessian is

    $$
    \nabla^2 \mathcal{L} = \begin{bmatrix} 2\sum_{i \in L} w_i & 0 \\ 0 & 2\sum_{i \in R} w_i \end{bmatrix} \succ 0
    $$

    as the weights are positive. So $\mathcal{L}$ is strictly convex and this stationary point is the global minimum. $\square$
  right: |-
    -2\sum\limits_{i \in L} w_i\,(y_i - T_L)
  wrong: |-
    -2\sum\limits_{i \in L} w_i\,(y_i + T_L)

- part: hw5 2a
  style: add and subtract the mean, align* with a broken line, underbrace and intertext
  answer: |
    The sides share no variable, so consider one. Define $\bar y \triangleq \sum_i w_i y_i \big/ \sum_i w_i$. For any $T \in \mathbb R$,
    \begin{align*}
    \sum_i w_i (y_i - T)^2
      &= \sum_i w_i \bigl[ (y_i - \bar y) + (\bar y - T) \bigr]^2 \\
      &= \sum_i w_i (y_i - \bar y)^2 + 2 (\bar y - T) \underbrace{\sum_i w_i (y_i - \bar y)}_{=\,0} \\
      &\qquad {} + (\bar y - T)^2 \sum_i w_i \\
    \intertext{and, as the cross term drops out by the definition of $\bar y$,}
      &= \sum_i w_i (y_i - \bar y)^2 + \Bigl( \sum_i w_i \Bigr) (\bar y - T)^2 \\
      &\geq \sum_i w_i (y_i - \bar y)^2 ,
    \end{align*}
    with equality iff $T = \bar y$ (the total weight is positive). Hence
    \[ T_L^\star = \frac{\sum_{i\in L} w_i y_i}{\sum_{i\in L} w_i} \quad\text{and}\quad T_R^\star = \frac{\sum_{i\in R} w_i y_i}{\sum_{i\in R} w_i}. \]
  right: |-
    \Bigl( \sum_i w_i \Bigr) (\bar y - T)^2
  wrong: |-
    \Bigl( \sum_i w_i \Bigr) (\bar y - T)

- part: hw5 2a
  style: novice, capital Sigma for sums, asterisks for products, one inline formula a line
  answer: |
    do one side at a time since they dont affect each other

    $f(T) = \Sigma w_i*(y_i-T)^2$

    $f'(T) = \Sigma -2*w_i*(y_i-T)$

    $= -2*\Sigma w_i*y_i + 2*T*\Sigma w_i$

    set it to 0 --> $T = (\Sigma w_i*y_i)/(\Sigma w_i)$

    $f''(T) = 2*\Sigma w_i > 0$ everywhere so this is the global min.

    So $T_L$ is the weighted average of the y's in L and $T_R$ is the weighted average of the y's in R.
  right: |-
    + 2*T*\Sigma w_i$
  wrong: |-
    + T*\Sigma w_i$

- part: hw5 2a
  style: prose with displaystyle inline, backslash parens, upright d, hats, braces round summands
  answer: |
    For a side \(S\in\{L,R\}\) the loss is \(\displaystyle \ell_S(T)=\sum_{i\in S}{w_i(y_i-T)^2}\), and the total is least when each side's is. Differentiating, \(\displaystyle \frac{\mathrm{d}\ell_S}{\mathrm{d}T}=\sum_{i\in S}{2w_i(T-y_i)}=2\Big(T\sum_{i\in S}{w_i}-\sum_{i\in S}{w_iy_i}\Big)\). With positive weights this is negative for \(T<\hat{T}_S\) and positive for \(T>\hat{T}_S\), where \(\displaystyle \hat{T}_S=\frac{\sum_{i\in S}{w_iy_i}}{\sum_{i\in S}{w_i}}\). So the loss falls all the way to \(\hat{T}_S\) and rises after it, which makes the weighted means \(\hat{T}_L\) and \(\hat{T}_R\) the unique minimisers.
  right: |-
    \sum_{i\in S}{2w_i(T-y_i)}
  wrong: |-
    \sum_{i\in S}{2w_i(y_i-T)}

- part: hw5 2a
  style: claim in a blockquote, array used for alignment, colour, textstyle, perturbation
  answer: |
    > **Claim.** On each side the best value is $T^* = \frac{\sum w_i y_i}{\sum w_i}$, with the sums over $L$ for $T_L$ and over $R$ for $T_R$.

    _Proof._ The sides can be chosen separately. Any other value is $T^* + \varepsilon$ with $\varepsilon \neq 0$, and

    $$\begin{array}{rcll}
    \sum w_i (y_i - T^* - \varepsilon)^2 & = & \sum w_i (y_i - T^*)^2 - 2\varepsilon\, \textcolor{red}{\sum w_i (y_i - T^*)} + \varepsilon^2 \sum w_i & \textit{expand} \\
    & = & \sum w_i (y_i - T^*)^2 + {\color{blue} \varepsilon^2 \sum w_i} & \textit{red part is zero} \\
    & > & \sum w_i (y_i - T^*)^2 & \textit{weights are positive}
    \end{array}$$

    The red part is zero because $\textstyle \sum w_i (y_i - T^*) = \sum w_i y_i - T^* \sum w_i = 0$. ∎
  right: |-
    {\color{blue} \varepsilon^2 \sum w_i}
  wrong: |-
    {\color{blue} \varepsilon \sum w_i}

- part: hw5 2a
  style: Word-export habits, multline*, nolimits, many braces, cases for the result
  answer: |
    The loss of one side is a parabola in ${T}$. Completing the square,

    \begin{multline*}
    \sum\nolimits_{i}{{w}_{i}{{\left( {y}_{i}-T \right)}^{2}}} = {T}^{2}\sum\nolimits_{i}{{w}_{i}} - 2T\sum\nolimits_{i}{{w}_{i}{y}_{i}} + \sum\nolimits_{i}{{w}_{i}y_{i}^{2}} \\
    = \left( \sum\nolimits_{i}{{w}_{i}} \right){{\left( T-\frac{\sum\nolimits_{i}{{w}_{i}{y}_{i}}}{\sum\nolimits_{i}{{w}_{i}}} \right)}^{2}} \\
    + \sum\nolimits_{i}{{w}_{i}y_{i}^{2}} - \frac{{{\left( \sum\nolimits_{i}{{w}_{i}{y}_{i}} \right)}^{2}}}{\sum\nolimits_{i}{{w}_{i}}}
    \end{multline*}

    Only the first term of the last expression depends on ${T}$. It is $\ge 0$, and is zero exactly at the weighted mean. The two sides are minimised independently, giving

    \[\begin{cases}
    {T}_{L}=\sum\nolimits_{i\in L}{{w}_{i}{y}_{i}}\,/\,\sum\nolimits_{i\in L}{{w}_{i}} & \text{on the left,} \\
    {T}_{R}=\sum\nolimits_{i\in R}{{w}_{i}{y}_{i}}\,/\,\sum\nolimits_{i\in R}{{w}_{i}} & \text{on the right.}
    \end{cases}\]
  right: |-
    - 2T\sum\nolimits_{i}{{w}_{i}{y}_{i}}
  wrong: |-
    - T\sum\nolimits_{i}{{w}_{i}{y}_{i}}

- part: hw5 2c
  style: one long display, unbraced frac arguments, no spaces
  answer: |
    With $T=\frac PW$ from 2a,
    $$\sum w_i(y_i-T)^2=Q-2TP+T^2W=Q-2\frac{P^2}W+\frac{P^2}W=\boxed{Q-\frac{P^2}W}.$$
  right: |-
    Q-2TP+T^2W
  wrong: |-
    Q-2TP+TW

- part: hw5 2c
  style: align nested in double dollars, labelled underbraces, cancel, tags as remarks
  answer: |
    From part (a) the best value on a side is $T = P / W$, where $W > 0$ as the side isn't empty.

    $$
    \begin{align}
    \text{Loss} &= \sum_{i} w_{i} \left( y_{i}^{2} - 2 y_{i} T + T^{2} \right) \tag{expand} \\
    &= \underbrace{\sum_{i} w_{i} y_{i}^{2}}_{Q} - 2T \underbrace{\sum_{i} w_{i} y_{i}}_{P} + T^{2} \underbrace{\sum_{i} w_{i}}_{W} \\
    &= Q - 2 \cdot \frac{P}{W} \cdot P + \frac{P^{2}}{W \cdot \cancel{W}} \cdot \cancel{W} \tag{by 2a} \\
    &= Q - \frac{P^{2}}{W}
    \end{align}
    $$

    For the whole cut, add the sides: $Q_{L} - \frac{P_{L}^{2}}{W_{L}} + Q_{R} - \frac{P_{R}^{2}}{W_{R}}$.
  right: |-
    Q - 2 \cdot \frac{P}{W} \cdot P
  wrong: |-
    Q - \frac{P}{W} \cdot P

- part: hw5 2c
  style: line breaks in a display with no alignment, equals at line ends, times signs
  answer: |
    Left side, predicting $T_L = P_L / W_L$:

    $$
    loss_L = \sum_{i \in L} w_i \times (y_i - \frac{P_L}{W_L})^2 = \\
    = \sum_{i \in L} w_i y_i^2 - 2 \times \frac{P_L}{W_L} \times \sum_{i \in L} w_i y_i + (\frac{P_L}{W_L})^2 \times \sum_{i \in L} w_i = \\
    = Q_L - \frac{2 P_L^2}{W_L} + \frac{P_L^2}{W_L} = \\
    = Q_L - \frac{P_L^2}{W_L}
    $$

    Analogously, $loss_R = Q_R - \frac{P_R^2}{W_R}$ .
  right: |-
    + \frac{P_L^2}{W_L} =
  wrong: |-
    + \frac{P_L^2}{W_R} =

- part: hw5 2c
  style: alignat* with because remarks, orthogonality route, negative powers
  answer: |
    Recall the first-order condition of 2a: at the optimum $T = PW^{-1}$ we have $\sum w_i\,(y_i - T) = 0$. Splitting one factor of the square,

    \begin{alignat*}{2}
    \ell &= \sum w_i\,(y_i - T)(y_i - T) \\
         &= \sum w_i\,y_i\,(y_i - T) \;-\; T \sum w_i\,(y_i - T) &\qquad& \\
         &= \sum w_i\,y_i^2 \;-\; T \sum w_i\,y_i && \because \text{ the second sum vanishes} \\
         &= Q - TP && \text{def.\ of } Q \text{ and } P \\
         &= Q - P^2\,W^{-1} && \because T = PW^{-1}
    \end{alignat*}

    \noindent So three running sums per side are all that we need to score a cut.
  right: |-
    Q - TP &&
  wrong: |-
    Q - TW &&

- part: hw5 2c
  style: Markdown table of steps and reasons, dfrac, evaluation bar
  answer: |
    Call the side's loss $J(T)$.

    | Step | Why |
    |:--|:--|
    | $J(T) = \sum w_i (y_i - T)^2$ | definition |
    | $\phantom{J(T)} = \sum w_i y_i^2 - 2T \sum w_i y_i + T^2 \sum w_i$ | multiply out |
    | $\phantom{J(T)} = Q - 2PT + WT^2$ | name the sums |

    Now put in the minimiser from 2a:

    $$\left. J(T) \right|_{T = P/W} \;=\; Q - \dfrac{2P^2}{W} + W \left( \dfrac{P}{W} \right)^{\!2} \;=\; \dfrac{QW - P^2}{W}$$

    **Answer:** $Q - P^2/W$
  right: |-
    \dfrac{QW - P^2}{W}
  wrong: |-
    \dfrac{Q - P^2}{W}

- part: hw5 2c
  style: vector notation in bold, equation* and aligned, transposes, hspace remark
  answer: |
    Stack the side's labels in \(\mathbf{y}\), and let \(\mathbf{D} = \operatorname{diag}(w_1, \dots, w_n)\). Then \(W = \mathbf{1}^\top \mathbf{D} \mathbf{1}\), \(P = \mathbf{1}^\top \mathbf{D} \mathbf{y}\) and \(Q = \mathbf{y}^\top \mathbf{D} \mathbf{y}\), so

    \begin{equation*}
      \begin{aligned}
        \mathscr{L}_{\text{side}}
          ={}& (\mathbf{y} - T\mathbf{1})^\top \mathbf{D} \, (\mathbf{y} - T\mathbf{1}) \\
          ={}& Q - 2TP + T^2 W \hspace{1cm} \text{($\mathbf{D}$ is symmetric)} \\
          ={}& W \biggl( T - \frac{P}{W} \biggr)^2 + Q - \frac{P^2}{W} \,.
      \end{aligned}
    \end{equation*}

    The side predicts \(T = P/W\), which kills the square and leaves the loss \(\underline{Q - P^2/W}\).
  right: |-
    \biggl( T - \frac{P}{W} \biggr)^2
  wrong: |-
    \biggl( T + \frac{P}{W} \biggr)^2

- part: hw1 1d
  style: headings, numbered scheme, aligned with quad remarks, blackboard E and 1
  answer: |
    #### Scheme
    1. Keep each example $(x,y)$ of the sample with probability $c(y)$: all the positives, and a tenth of the negatives.
    2. Call `learn(X, y)` on what was kept, and return its classifier $\hat h$.

    #### Proof
    The kept examples are a sample from $D'(x,y) = c(y)\,D(x,y)/W$, where $W = \mathbb{E}_D[c(y)]$. For every $h$,

    $$\begin{aligned}
    \mathrm{err}_{D'}(h) &= \sum_{x,y} D'(x,y)\,\mathbb{1}(h(x) \ne y) \\
    &= \sum_{x,y} \frac{c(y)\,D(x,y)}{W}\,\mathbb{1}(h(x) \ne y) \quad \text{(definition of } D'\text{)} \\
    &= \frac{1}{W}\,\mathbb{E}_{(x,y) \sim D}\big[c(y)\,\mathbb{1}(h(x) \ne y)\big] \\
    &= \frac{\rho(h)}{W}.
    \end{aligned}$$

    The sample is large, so I take its error rate to be $\mathrm{err}_{D'}$, which $\hat h$ then minimises. Since $W > 0$ does not depend on $h$, $\hat h$ minimises $\rho$ too.
  right: |-
    \frac{c(y)\,D(x,y)}{W}
  wrong: |-
    \frac{D(x,y)}{W}

- part: hw1 1d
  style: full LaTeX, enumerate, texttt, by rows, bold indicator with braces, argmin
  answer: |
    \textbf{Algorithm.}
    \begin{enumerate}
      \item Rejection-sample: accept row $i$ with probability $c(y_i)$.
      \item Output $h^{*} \gets \texttt{learn}(X', y')$, where $(X', y')$ are the accepted rows.
    \end{enumerate}

    \textbf{Correctness.} Accepted rows have the probabilities $p^{\prime}_{i} = p_{i} c(y_i) / W$ with $W = \sum_{j} p_{j} c(y_j) > 0$. Hence
    \[
      \rho(h) = \sum_{i=1}^{n} p_{i}\, c(y_i)\, \mathbf{1}\{h(x_i) \neq y_i\}
              = W \sum_{i=1}^{n} p^{\prime}_{i}\, \mathbf{1}\{h(x_i) \neq y_i\}
              = W \cdot \operatorname{err}_{D^{\prime}}(h),
    \]
    and so, the sample being large enough to stand for $D^{\prime}$,
    \[
      h^{*} \in \operatorname*{arg\,min}_{h} \operatorname{err}_{D^{\prime}}(h) = \operatorname*{arg\,min}_{h} \rho(h).
    \]
    \hfill $\Box$
  right: |-
    W \sum_{i=1}^{n} p^{\prime}_{i}
  wrong: |-
    W \sum_{i=1}^{n} p_{i}

- part: hw1 1d
  style: short contradiction, all inline, no fonts
  answer: |
    Throw away each negative with prob. 90\% and keep every positive, which gives a sample from $D'$ by the earlier part. Run learn on it to get $h$. With a big sample, $h$ has the least $err_{D'}$. Suppose some $g$ had $\rho(g)<\rho(h)$. Then $err_{D'}(g)=\rho(g)/W<\rho(h)/W=err_{D'}(h)$ since $W>0$, so $g$ beats $h$ on plain error, contradiction. So $h$ minimizes $\rho$.
  right: |-
    err_{D'}(g)=\rho(g)/W
  wrong: |-
    err_{D'}(g)=W\rho(g)

- part: hw1 1d
  style: code block, cases, Pr, split into the two kinds of error, wedge
  answer: |
    ```python
    keep = (y == 1) | (np.random.rand(len(y)) < 0.1)
    h = learn(X[keep], y[keep])
    ```

    The kept rows follow

    $$D'(x,y) = \begin{cases} D(x,y)/W & \text{if } y = 1 \\ 0.1\,D(x,y)/W & \text{if } y = 0 \end{cases}$$

    with $W = \Pr_D[y=1] + 0.1 \Pr_D[y=0]$. Split the error into false negatives and false positives:

    $$\begin{split}
    \text{err}_{D'}(h) & = \Pr_{D'}[h(x)=0 \wedge y=1] + \Pr_{D'}[h(x)=1 \wedge y=0] \\
    & = \tfrac{1}{W} \Pr_{D}[h(x)=0 \wedge y=1] + \tfrac{0.1}{W} \Pr_{D}[h(x)=1 \wedge y=0] \\
    & = \tfrac{1}{W} \rho(h)
    \end{split}$$

    `learn` minimises the left side (up to sampling noise, which is small for a large sample). The right side is a fixed positive multiple of $\rho$, so it minimises $\rho$ as well.
  right: |-
    \tfrac{0.1}{W}
  wrong: |-
    \tfrac{10}{W}

- part: hw1 1d
  style: calligraphic D, substack sums over mistakes, starred tag, leqslant, stackrel references
  answer: |
    Resample as in the previous part (accept with probability \(c(y)\)), so that the data come from \(\mathcal{D}'\), and let \(\tilde{h}\) be the output of \(\textsf{learn}\) on them. As \(c(y)\,\mathcal{D}(x,y) = W\,\mathcal{D}'(x,y)\), every classifier satisfies

    \[ \rho(h) \;=\; \sum_{\substack{(x,y) \\ h(x) \not= y}} c(y)\,\mathcal{D}(x,y) \;=\; W \!\!\sum_{\substack{(x,y) \\ h(x) \not= y}}\!\! \mathcal{D}'(x,y) \;=\; W\,\mathrm{err}_{\mathcal{D}'}(h). \tag{$\ast$} \]

    In the large-sample limit \(\tilde{h}\) has the least plain error under \(\mathcal{D}'\). So for any \(h\), as \(W \gt 0\),

    \[ \rho(\tilde{h}) \stackrel{(\ast)}{=} W\,\mathrm{err}_{\mathcal{D}'}(\tilde{h}) \leqslant W\,\mathrm{err}_{\mathcal{D}'}(h) \stackrel{(\ast)}{=} \rho(h). \qquad \text{Q.E.D.} \]
  right: |-
    \;=\; W\,\mathrm{err}_{\mathcal{D}'}(h)
  wrong: |-
    \;=\; \frac{1}{W}\,\mathrm{err}_{\mathcal{D}'}(h)

- part: hw1 1d
  style: flalign*, underset expectation, indicator with a subscript, arrow remarks
  answer: |
    **Idea:** sample from $D$ $\xrightarrow{\text{keep w.p. } c(y)}$ sample from $D'$ $\xrightarrow{\texttt{learn}}$ $h_0$.

    **Why it works:** take any rival $h$, and compare.

    \begin{flalign*}
    \rho(h) - \rho(h_0) &= \underset{(x,y) \sim D}{\mathbb E} \Big[ c(y) \big( \mathbb{I}_{h(x) \ne y} - \mathbb{I}_{h_0(x) \ne y} \big) \Big] & \\
    &= W \underset{(x,y) \sim D'}{\mathbb E} \Big[ \mathbb{I}_{h(x) \ne y} - \mathbb{I}_{h_0(x) \ne y} \Big] && \leftarrow \text{change of distribution} \\
    &= W \big( \mathit{err}_{D'}(h) - \mathit{err}_{D'}(h_0) \big) & \\
    &\ge 0 && \leftarrow \text{\small guarantee of the black box}
    \end{flalign*}

    The last line uses $W > 0$, and that on a large sample the training error is as good as the true error under $D'$. No rival has a smaller $\rho$ than $h_0$.
  right: |-
    \mathit{err}_{D'}(h) - \mathit{err}_{D'}(h_0)
  wrong: |-
    \mathit{err}_{D'}(h) + \mathit{err}_{D'}(h_0)

- part: hw1 3
  style: add and subtract, align* with cancelto, blackboard E with sized bars
  answer: |
    The best guess is the conditional mean $\mu := \mathbb{E}[Y \mid x]$. For any guess $g$,

    \begin{align*}
    \mathbb{E}\big[(Y-g)^2 \,\big|\, x\big]
    &= \mathbb{E}\big[(Y-\mu+\mu-g)^2 \,\big|\, x\big] \\
    &= \mathbb{E}\big[(Y-\mu)^2 \,\big|\, x\big] + 2(\mu-g)\,\cancelto{0}{\mathbb{E}[Y-\mu \mid x]} + (\mu-g)^2 \tag*{(linearity)} \\
    &= \operatorname{Var}(Y \mid x) + (\mu-g)^2 .
    \end{align*}

    The first term is free of $g$, and the second is $\geq 0$, with equality only at $g=\mu$. So no other guess has less loss. $\blacksquare$
  right: |-
    \operatorname{Var}(Y \mid x) + (\mu-g)^2
  wrong: |-
    \operatorname{Var}(Y \mid x) - (\mu-g)^2

- part: hw1 3
  style: sums and derivative, separate one-line displays, plain bars, Rightarrow
  answer: |
    Fix x. The loss is
    $$L(g)=\sum_y p(y|x)(y-g)^2$$
    $$\frac{dL}{dg}=-2\sum_y p(y|x)(y-g)=-2\sum_y yp(y|x)+2g\sum_y p(y|x)=2g-2E[Y|x]$$
    (the probabilities add up to 1)
    $$\frac{dL}{dg}=0 \Rightarrow g=E[Y|x]$$
    $$\frac{d^2L}{dg^2}=2>0$$
    L is convex so this is the global minimum, and no other guess does better.
  right: |-
    =2g-2E[Y|x]
  wrong: |-
    =g-2E[Y|x]

- part: hw1 3
  style: inline prose, bold E with round brackets, spaced-out bars
  answer: |
    Guess $g^\ast = \mathbf{E}(Y \;|\; x)$. Given $x$ the guess is a constant, so by linearity $\mathbf{E}\left((Y - g)^2 \;|\; x\right) = \mathbf{E}(Y^2 \;|\; x) - 2 g \, g^\ast + g^2$. In particular the loss of $g^\ast$ itself is $\mathbf{E}(Y^2 \;|\; x) - {g^\ast}^2$. Subtracting one from the other, $g$ loses an extra $g^2 - 2 g \, g^\ast + (g^\ast)^2 = (g - g^\ast)^2 \ge 0$, which is zero *only* if $g = g^\ast$. Every other guess is strictly worse.
  right: |-
    = (g - g^\ast)^2
  wrong: |-
    = (g + g^\ast)^2

- part: hw1 3
  style: joint distribution, numbered equations with labels, calligraphic ranges, paragraph commands
  answer: |
    \paragraph{Reduction to one $x$.} Since $p(x,y) = p(x)\,p(y \mid x)$,
    \begin{equation}
        \mathrm{E}\bigl[(Y - g(X))^2\bigr]
        = \sum_{x \in \mathcal{X}} \sum_{y \in \mathcal{Y}} p(x,y) \bigl(y - g(x)\bigr)^2
        = \sum_{x \in \mathcal{X}} p(x) \underbrace{\sum_{y \in \mathcal{Y}} p(y \mid x) \bigl(y - g(x)\bigr)^2}_{=:\, r(x)} ,
        \label{eq:total}
    \end{equation}
    and each $r(x)$ can be minimised on its own.

    \paragraph{One $x$.} Write $\overline{y}(x) = \sum_{y} y \, p(y \mid x)$. Then
    \begin{align}
        r(x) &= \sum_{y} y^2 \, p(y \mid x) - 2\,g(x)\,\overline{y}(x) + g(x)^2 \notag \\
             &= \bigl(g(x) - \overline{y}(x)\bigr)^2 + \sum_{y} y^2 \, p(y \mid x) - \overline{y}(x)^2 . \label{eq:one}
    \end{align}
    In~(\ref{eq:one}) only the first square depends on $g$, and it is least when it is zero. So~(\ref{eq:total}) is minimised by
    \[ \boxed{\, g(x) = \overline{y}(x) = \mathrm{E}[Y \mid x] \,} \]
  right: |-
    - \overline{y}(x)^2
  wrong: |-
    + \overline{y}(x)^2

- part: hw1 3
  style: macro with an argument, gathered, shortcut variance identity, remarks in the math
  answer: |
    $$\def\E{\mathbb{E}} \newcommand{\cE}[1]{\E\left[#1 \mid x\right]}$$

    I use "second moment = variance + squared mean" on the error $Y - g$:

    $$
    \begin{gathered}
    \cE{(Y-g)^2} = \mathbb{V}\left[Y - g \mid x\right] + \left(\cE{Y-g}\right)^2 \\[4pt]
    \text{a shift doesn't change a variance, so} \\[4pt]
    \cE{(Y-g)^2} = \underbrace{\mathbb{V}\left[Y \mid x\right]}_\text{noise} + \underbrace{\left(\cE{Y} - g\right)^2}_{\text{bias}^2}
    \end{gathered}
    $$

    We can't touch the noise, and the squared bias is never negative. It is zero iff $g = \cE{Y}$, so the **conditional mean** is the best guess.
  right: |-
    \left(\cE{Y-g}\right)^2
  wrong: |-
    \left(\cE{Y-g}\right)

- part: hw1 3
  style: integrals with upright d, doubled-line breaks in a list, lbrack, backslash brackets on their own lines
  answer: |
    (I treat \(Y\) as continuous; replace \(\int\) by \(\sum\) in the discrete case.)

    - Candidate: \(\hat{g} \equiv \operatorname{E}\lbrack Y \mid x\rbrack = \int_{-\infty}^{\infty} y\, p(y \mid x) \,\mathrm{d}y\).
    - Excess loss of any other \(g\), by a difference of squares:

      \[
      \begin{aligned}
      & \operatorname{E}\lbrack (Y-g)^{2} \mid x\rbrack - \operatorname{E}\lbrack (Y-\hat{g})^{2} \mid x\rbrack \\
      & \quad = \int \left\{ (y-g)^{2} - (y-\hat{g})^{2} \right\} p(y \mid x) \,\mathrm{d}y \\
      & \quad = (\hat{g}-g) \int (2y - g - \hat{g})\, p(y \mid x) \,\mathrm{d}y \\
      & \quad = (\hat{g}-g)(2\hat{g} - g - \hat{g}) \qquad \left[\text{as } \textstyle\int p(y \mid x) \,\mathrm{d}y = 1\right] \\
      & \quad = (\hat{g}-g)^{2} \ \geq\ 0.
      \end{aligned}
      \]

    - So nothing has less loss than \(\hat{g}\).
  right: |-
    (2y - g - \hat{g})
  wrong: |-
    (2y - g + \hat{g})
